import * as vscode from 'vscode';
import {
  type BaseLanguageClient,
  LanguageClient,
  type LanguageClientOptions,
  TransportKind,
} from 'vscode-languageclient/node';
import {
  CHECK_FILE_REQUEST,
  type CheckFileParams,
  type CheckFileResult,
  ENCODING_NOTIFICATION,
  type EncodingParams,
  LOADERS_REQUEST,
  type LoadersParams,
  type LoadersResult,
} from '../core/server-requests';
import { forEachDocument, LANGUAGE } from './documents';
import { withManualLinks } from './manual';

const NAME = 'X File Tools';

/** Gives nothing for a file that is skipped for not being a model, and rejects if it cannot be read. */
export type CheckFile = (uri: vscode.Uri, onlyIfModel: boolean) => Promise<vscode.Diagnostic[] | undefined>;

/** The server's processes. The extension is active in every window, so none starts until there is a model. */
export class LanguageServer {
  private started: Promise<LanguageClient> | undefined;
  /** What the server has been told of each document. */
  private readonly encodings = new WeakMap<vscode.TextDocument, string>();
  private log: vscode.LogOutputChannel | undefined;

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

  async stop(): Promise<void> {
    await (await this.started)?.stop();
  }

  private client(): Promise<LanguageClient> {
    return (this.started ??= this.start({
      documentSelector: [{ language: LANGUAGE }],
      middleware: {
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

  private async start(options: LanguageClientOptions): Promise<LanguageClient> {
    if (!this.log) this.context.subscriptions.push((this.log = vscode.window.createOutputChannel(NAME, { log: true })));
    const module = this.context.asAbsolutePath('dist/xfile.js');
    const client = new LanguageClient(
      LANGUAGE,
      NAME,
      { module, args: ['lsp'], transport: TransportKind.ipc },
      {
        ...options,
        outputChannel: this.log,
        initializationOptions: { translations: vscode.l10n.bundle },
        uriConverters: { code2Protocol: (uri) => uri.toString(), protocol2Code: withManualLinks },
      },
    );
    await client.start();
    return client;
  }
}
