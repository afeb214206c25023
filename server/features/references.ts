import { DocumentHighlightKind, type Position } from 'vscode-languageserver';
import type { XDocument } from '../../core/format/document';
import { mentionAt, type Occurrence, occurrencesOf } from '../../core/symbols/symbol';
import { rangeOf } from '../documents';
import { type Feature, forDocument } from '../feature';

/** Highlights are asked for at every move of the cursor, so only so many to each side of it are sent. */
const HIGHLIGHTS_EACH_WAY = 500;

export const references: Feature = ({ connection, documents }) => {
  connection.onReferences(
    forDocument(documents, (document, { textDocument: { uri }, position, context }) =>
      occurrencesAt(document, position)
        ?.filter(({ isDefinition }) => context.includeDeclaration || !isDefinition)
        .map((occurrence) => ({ uri, range: rangeOf(document, occurrence) })),
    ),
  );
  connection.onDocumentHighlight(
    forDocument(documents, (document, { position }) => {
      const occurrences = occurrencesAt(document, position);
      if (!occurrences) return undefined;
      const offset = document.lines.offsetAt(position);
      const here = occurrences.findLastIndex(({ start }) => start <= offset);
      return occurrences
        .slice(Math.max(0, here - HIGHLIGHTS_EACH_WAY), here + 1 + HIGHLIGHTS_EACH_WAY)
        .map((occurrence) => ({
          range: rangeOf(document, occurrence),
          kind: occurrence.isDefinition ? DocumentHighlightKind.Write : DocumentHighlightKind.Read,
        }));
    }),
  );
  return { referencesProvider: true, documentHighlightProvider: true };
};

function occurrencesAt(document: XDocument, position: Position): Occurrence[] | undefined {
  const mention = mentionAt(document, document.lines.offsetAt(position));
  return mention && occurrencesOf(document, mention.symbol);
}
