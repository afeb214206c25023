import {
  type Connection,
  type InitializeResult,
  type ServerCapabilities,
  TextDocumentSyncKind,
} from 'vscode-languageserver';
import { useTranslations } from '../core/l10n';
import {
  CHECK_FILE_REQUEST,
  type CheckFileParams,
  ENCODING_NOTIFICATION,
  type EncodingParams,
  type InitializationOptions,
  LOADERS_REQUEST,
  type LoadersParams,
} from '../core/server-requests';
import { name, version } from '../package.json';
import { OpenDocuments } from './documents';
import { FEATURES } from './features';
import { checkFile } from './features/check-file';
import { CODE_ACTION_OPTIONS, CodeActions } from './features/code-actions';
import { DiagnosticsPublisher } from './features/diagnostics';
import { verdictsOn } from './features/loaders';
import { WHEREABOUTS } from './host';
import { translationsFor } from './translations';
import { Workspace } from './workspace';

/** Answers on `connection` from now on. The library reports what a handler throws, and carries on. */
export function serve(connection: Connection): void {
  const documents = new OpenDocuments();
  const workspace = new Workspace(connection);
  const diagnostics = new DiagnosticsPublisher(connection, documents, workspace);
  const codeActions = new CodeActions(documents, workspace, diagnostics);
  workspace.onDidChange(() => {
    diagnostics.scheduleAll();
  });

  connection.onInitialize(async (params): Promise<InitializeResult> => {
    const options = (params.initializationOptions ?? {}) as InitializationOptions;
    useTranslations(options.translations ?? (await translationsFor(params.locale)));
    workspace.initialize(params, options);
    codeActions.initialize(params.capabilities);
    const services = { connection, documents, workspace, client: params.capabilities };
    const capabilities: ServerCapabilities = {
      textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
      ...FEATURES.reduce((all, feature) => ({ ...all, ...feature(services) }), {}),
      codeActionProvider: CODE_ACTION_OPTIONS,
      workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
    };
    if (!options.isAuxiliary) connection.console.info(`${name} ${version} has started ${WHEREABOUTS}.`);
    const { workspace: folders } = capabilities;
    return { serverInfo: { name, version }, capabilities: options.isAuxiliary ? { workspace: folders } : capabilities };
  });
  connection.onInitialized(() => {
    workspace.watch();
  });

  connection.onDidOpenTextDocument(({ textDocument }) => {
    documents.open(textDocument);
    workspace.noteOpened(textDocument.uri);
    diagnostics.schedule(textDocument.uri);
  });
  connection.onDidChangeTextDocument(({ textDocument, contentChanges }) => {
    documents.change(textDocument, contentChanges);
    diagnostics.schedule(textDocument.uri);
  });
  connection.onNotification(ENCODING_NOTIFICATION, ({ uri, encoding }: EncodingParams) => {
    documents.setEncoding(uri, encoding);
    diagnostics.schedule(uri);
  });
  connection.onDidCloseTextDocument(({ textDocument }) => {
    documents.close(textDocument.uri);
    diagnostics.schedule(textDocument.uri);
  });

  connection.onCodeAction((params) => codeActions.offer(params));
  connection.onCodeActionResolve((action) => codeActions.resolve(action));
  connection.onRequest(CHECK_FILE_REQUEST, (params: CheckFileParams) => checkFile(params, workspace));
  connection.onRequest(LOADERS_REQUEST, (params: LoadersParams) => verdictsOn(params, documents, workspace));
  connection.listen();
}
