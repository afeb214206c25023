import type { ClientCapabilities, WorkspaceEdit } from 'vscode-languageserver';
import type { TextEdit } from '../core/format/span';
import { type OpenDocument, rangeOf } from './documents';

/** Edits to one version of a document. An editor that can check that version is told it. */
export function workspaceEditOf(
  textEdits: readonly TextEdit[],
  { uri, version, document }: OpenDocument & { readonly uri: string },
  client: ClientCapabilities,
): WorkspaceEdit {
  const edits = textEdits.map((edit) => ({ range: rangeOf(document, edit), newText: edit.text }));
  return client.workspace?.workspaceEdit?.documentChanges
    ? { documentChanges: [{ textDocument: { uri, version }, edits }] }
    : { changes: { [uri]: edits } };
}
