import { LSPErrorCodes, type Position, ResponseError, type WorkspaceEdit } from 'vscode-languageserver';
import type { XDocument } from '../../core/format/document';
import { renameEdits, whyNotCalled, whyNotRenamable } from '../../core/symbols/rename';
import { type Mention, mentionAt } from '../../core/symbols/symbol';
import { rangeOf } from '../documents';
import { type Feature, forDocument } from '../feature';

export const rename: Feature = ({ connection, documents, client }) => {
  connection.onPrepareRename(
    forDocument(documents, (document, { position }) => {
      const mention = renamableAt(document, position);
      return mention && rangeOf(document, mention.span);
    }),
  );
  connection.onRenameRequest(
    forDocument(documents, (document, { textDocument: { uri }, position, newName }): WorkspaceEdit | undefined => {
      const symbol = renamableAt(document, position)?.symbol;
      if (!symbol) return undefined;
      const name = newName.trim();
      refuseIf(whyNotCalled(document, symbol, name));
      const edits = renameEdits(document, symbol, name).map((edit) => ({
        range: rangeOf(document, edit),
        newText: edit.text,
      }));
      if (!client.workspace?.workspaceEdit?.documentChanges) return { changes: { [uri]: edits } };
      return { documentChanges: [{ textDocument: { uri, version: documents.get(uri)?.version ?? null }, edits }] };
    }),
  );
  return { renameProvider: client.textDocument?.rename?.prepareSupport ? { prepareProvider: true } : true };
};

function renamableAt(document: XDocument, position: Position): Mention | undefined {
  const mention = mentionAt(document, document.lines.offsetAt(position));
  refuseIf(mention && whyNotRenamable(document, mention));
  return mention;
}

function refuseIf(reason: string | undefined): void {
  if (reason !== undefined) throw new ResponseError(LSPErrorCodes.RequestFailed, reason);
}
