import { LSPErrorCodes, type Position, ResponseError } from 'vscode-languageserver';
import type { XDocument } from '../../core/format/document';
import { renameEdits, whyNotCalled, whyNotRenamable } from '../../core/symbols/rename';
import { type Mention, mentionAt } from '../../core/symbols/symbol';
import { rangeOf } from '../documents';
import { type Feature, forDocument } from '../feature';
import { workspaceEditOf } from '../workspace-edit';

export const rename: Feature = ({ connection, documents, client }) => {
  connection.onPrepareRename(
    forDocument(documents, (document, { position }) => {
      const mention = renamableAt(document, position);
      if (!mention) return undefined;
      const range = rangeOf(document, mention.span);
      // The quotes that are wrongly around a name are replaced with it.
      return document.slice(mention.span).startsWith('"') ? { range, placeholder: mention.symbol.name } : range;
    }),
  );
  connection.onRenameRequest(({ textDocument: { uri }, position, newName }) => {
    const open = documents.get(uri);
    const symbol = open && renamableAt(open.document, position)?.symbol;
    if (!symbol) return null;
    const name = newName.trim();
    refuseIf(whyNotCalled(open.document, symbol, name));
    return workspaceEditOf(renameEdits(open.document, symbol, name), { ...open, uri }, client);
  });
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
