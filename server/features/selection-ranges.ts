import type { Position, SelectionRange } from 'vscode-languageserver';
import type { XDocument } from '../../core/format/document';
import { type ObjectPiece, type Piece, typeSpan } from '../../core/format/piece';
import { liesIn, shift, type Span, touches } from '../../core/format/span';
import { placesOf } from '../../core/format/written-values';
import { layoutOf } from '../../core/symbols/declaration';
import { contentLengthOf, leadingStringsOf, reachOf } from '../../core/symbols/extents';
import { piecesAt } from '../../core/symbols/symbol';
import { rangesAround } from '../../core/symbols/value-ranges';
import { rangeOf } from '../documents';
import { type Feature, forDocument } from '../feature';

export const selectionRanges: Feature = ({ connection, documents }) => {
  connection.onSelectionRanges(
    forDocument(documents, (document, { positions }) => positions.map((position) => selectionAt(document, position))),
  );
  return { selectionRangeProvider: true };
};

/** From a value to its row, its array, all the values, the object, the objects around that, and the file. */
function selectionAt(document: XDocument, position: Position): SelectionRange {
  const offset = document.lines.offsetAt(position);
  const candidates = piecesAt(document, offset)
    .flatMap((index) => spansOfPiece(document, index, offset))
    .filter((span) => span.start < span.end && touches(span, offset))
    .sort((a, b) => b.end - b.start - (a.end - a.start));
  let outer: Span = { start: 0, end: document.starts[document.pieces.length] };
  let selection: SelectionRange = { range: rangeOf(document, outer) };
  for (const span of candidates) {
    if (!liesIn(span, outer) || (span.start === outer.start && span.end === outer.end)) continue;
    [outer, selection] = [span, { range: rangeOf(document, span), parent: selection }];
  }
  return selection;
}

function spansOfPiece(document: XDocument, index: number, offset: number): Span[] {
  const start = document.starts[index];
  const spans = partsOf(document.pieces[index], offset - start).map((span) => shift(span, start));
  for (let node = document.tree.ownerOf(index); node; node = node.parent) spans.push(reachOf(document, node));
  return spans;
}

function partsOf(piece: Piece, offset: number): Span[] {
  switch (piece.kind) {
    case 'object':
      if (offset >= piece.valuesStart) return valuesAround(piece, offset);
      return [typeSpan(piece), piece.nameSpan, { start: 0, end: piece.nameSpan.end }];
    case 'reference':
      return [piece.nameSpan, { start: 0, end: contentLengthOf(piece) }];
    case 'template': {
      const { name, types, members, end } = layoutOf(piece);
      return [name, ...types, ...members, { start: 0, end }];
    }
    default:
      return [];
  }
}

function valuesAround(piece: ObjectPiece, offset: number): Span[] {
  const places = placesOf(piece);
  const index = places.indexBefore(offset);
  if (index < 0) return [];
  const ranges = [{ first: 0, last: piece.values.length - 1 }, ...rangesAround(piece, index)];
  return [...ranges.map(({ first, last }) => places.span(first, last)), places.span(index), ...leadingStringsOf(piece)];
}
