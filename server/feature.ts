import type { ClientCapabilities, Connection, ServerCapabilities, TextDocumentIdentifier } from 'vscode-languageserver';
import type { XDocument } from '../core/format/document';
import type { OpenDocuments } from './documents';
import type { Workspace } from './workspace';

export interface Services {
  readonly connection: Connection;
  readonly documents: OpenDocuments;
  readonly workspace: Workspace;
  /** What the editor can do. */
  readonly client: ClientCapabilities;
}

/** Puts its handlers on the connection, and gives the capabilities that announce them. */
export type Feature = (services: Services) => ServerCapabilities;

/** A handler for a request about an open document. It answers `null` if that is not open, or there is nothing to say. */
export function forDocument<Params extends { textDocument: TextDocumentIdentifier }, Result>(
  documents: OpenDocuments,
  answer: (document: XDocument, params: Params) => Result | undefined | Promise<Result | undefined>,
): (params: Params) => Promise<Result | null> {
  return async (params) => {
    const open = documents.get(params.textDocument.uri);
    return (open && (await answer(open.document, params))) ?? null;
  };
}
