import type { ClientCapabilities, CodeLens, CodeLensParams } from 'vscode-languageserver';
import type { XDocument } from '../../core/format/document';
import { typeSpan } from '../../core/format/piece';
import { shift } from '../../core/format/span';
import { t } from '../../core/l10n';
import { PLAY_SET_COMMAND } from '../../core/preview-messages';
import { rangeOf } from '../documents';
import { type Feature, forDocument } from '../feature';

/** Only for an editor that has the preview, and says so by `experimental.commands`. */
export const codeLens: Feature = ({ connection, documents, client }) => {
  if (!canRun(client, PLAY_SET_COMMAND)) return {};
  connection.onCodeLens(forDocument(documents, lensesOf));
  return { codeLensProvider: { resolveProvider: false } };
};

function canRun(client: ClientCapabilities, command: string): boolean {
  const { commands } = (client.experimental ?? {}) as { commands?: unknown };
  return Array.isArray(commands) && commands.includes(command);
}

/** The sets are counted as the scene counts them, without reading their keys. */
function lensesOf(document: XDocument, { textDocument }: CodeLensParams): CodeLens[] {
  return document.tree.objects
    .filter(({ piece }) => piece.standard === 'AnimationSet' || piece.standard === 'CompressedAnimationSet')
    .map(({ piece, start }, index) => ({
      range: rangeOf(document, shift(typeSpan(piece), start)),
      command: {
        title: `$(play) ${t('Play')}`,
        command: PLAY_SET_COMMAND,
        arguments: [textDocument.uri, index, piece.name],
      },
    }));
}
