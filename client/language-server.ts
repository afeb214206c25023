import * as vscode from 'vscode';
import type { BaseLanguageClient, LanguageClientOptions } from 'vscode-languageclient';
import { PLAY_SET_COMMAND } from '../core/preview-messages';
import {
  CHECK_FILE_REQUEST,
  type CheckFileParams,
  type CheckFileResult,
  ENCODING_NOTIFICATION,
  type EncodingParams,
  type InitializationOptions,
  LOADERS_REQUEST,
  type LoadersParams,
  type LoadersResult,
} from '../core/server-requests';
import { forEachDocument, LANGUAGE } from './documents';
import { createClient, SERVER_NAME } from './launch';
import { withManualLinks } from './manual';
import { serveFiles } from './serve-files';

/** The schemes of the old side of a diff. Its problems would be listed under the name of the file as it is now. */
const EARLIER_VERSIONS = ['git', 'showModifications', 'conflictResolution', 'vscode-local-history'];

/** Gives nothing for a file that is skipped for not being a model, and rejects if it cannot be read. */
export type CheckFile = (uri: vscode.Uri, onlyIfModel: boolean) => Promise<vscode.Diagnostic[] | undefined>;

/** The server's processes. The extension is active in every window, so none starts until there is a model. */
export class LanguageServer {
  private started: Promise<BaseLanguageClient> | undefined;
  /** What the server has been told of each document. */
  private readonly encodings = new WeakMap<vscode.TextDocument, string>();
  private channel: vscode.LogOutputChannel | undefined;

  constructor(private readonly context: vscode.ExtensionContext) {
    context.subscriptions.push(
      forEachDocument(({ languageId }) => {
        // The client tells the user itself if it cannot start.
        if (languageId === LANGUAGE) this.client().catch(() => undefined);
      }),
      // A new encoding comes as a change, also where it changes no text.
      vscode.workspace.onDidChangeTextDocument(({ document }) => {
        const told = this.encodings.get(document);
        if (told && told !== document.encoding) this.tellEncoding(document).catch(() => undefined);
      }),
    );
  }

  async verdictsOn(uri: vscode.Uri): Promise<LoadersResult> {
    const client = await this.client();
    const params: LoadersParams = { uri: client.code2ProtocolConverter.asUri(uri) };
    return client.sendRequest<LoadersResult>(LOADERS_REQUEST, params);
  }

  /** Asks the server of the open documents. */
  async request<Result>(method: string, params: unknown): Promise<Result> {
    return (await this.client()).sendRequest<Result>(method, params);
  }

  /**
   * Starts a process for `work` alone. A large file takes it seconds, in which the one for open documents must go on
   * answering; and when it ends, so does the memory that it took.
   */
  async inOwnProcess<Result>(work: (client: BaseLanguageClient) => Promise<Result>): Promise<Result> {
    const client = await this.start({});
    try {
      return await work(client);
    } finally {
      // One that is too busy to answer is killed.
      client.dispose().catch(() => undefined);
    }
  }

  checkingFiles<Result>(work: (checkFile: CheckFile) => Promise<Result>): Promise<Result> {
    return this.inOwnProcess((client) =>
      work(async (uri, onlyIfModel) => {
        const params: CheckFileParams = { uri: client.code2ProtocolConverter.asUri(uri), onlyIfModel };
        const found = await client.sendRequest<CheckFileResult>(CHECK_FILE_REQUEST, params);
        return found ? client.protocol2CodeConverter.asDiagnostics(found) : undefined;
      }),
    );
  }

  /** A crashed server comes back by itself, but not one that hangs, or that has crashed time and again. */
  async restart(): Promise<void> {
    await this.stop();
    await this.client();
  }

  async stop(): Promise<void> {
    const { started } = this;
    this.started = undefined;
    // It rejects if the server never started, or has to be killed.
    await started?.then((client) => client.dispose()).catch(() => undefined);
  }

  get log(): vscode.LogOutputChannel {
    if (!this.channel) {
      this.channel = vscode.window.createOutputChannel(SERVER_NAME, { log: true });
      this.context.subscriptions.push(this.channel);
    }
    return this.channel;
  }

  private client(): Promise<BaseLanguageClient> {
    return (this.started ??= this.start({
      documentSelector: [{ language: LANGUAGE }],
      middleware: {
        handleDiagnostics: (uri, diagnostics, next) => {
          if (!EARLIER_VERSIONS.includes(uri.scheme)) next(uri, diagnostics);
        },
        // After a crash, too, each document is opened again.
        didOpen: async (document, next) => {
          await next(document);
          this.tellEncoding(document).catch(() => undefined);
        },
      },
    }));
  }

  private async tellEncoding(document: vscode.TextDocument): Promise<void> {
    this.encodings.set(document, document.encoding);
    const client = await this.client();
    const params: EncodingParams = {
      uri: client.code2ProtocolConverter.asUri(document.uri),
      encoding: document.encoding,
    };
    await client.sendNotification(ENCODING_NOTIFICATION, params);
  }

  private async start(options: LanguageClientOptions): Promise<BaseLanguageClient> {
    const initializationOptions: InitializationOptions = {
      translations: vscode.l10n.bundle,
      servesFiles: true,
      isAuxiliary: !options.documentSelector,
    };
    const client = await createClient(this.context, {
      ...options,
      outputChannel: this.log,
      initializationOptions,
      uriConverters: { code2Protocol: (uri) => uri.toString(), protocol2Code: withManualLinks },
    });
    serveFiles(client);
    // The server only offers the code lenses whose command is named here.
    client.registerFeature({
      fillClientCapabilities: (capabilities) => (capabilities.experimental = { commands: [PLAY_SET_COMMAND] }),
      initialize: () => undefined,
      getState: () => ({ kind: 'static' }),
      clear: () => undefined,
    });
    await client.start();
    return client;
  }
}
