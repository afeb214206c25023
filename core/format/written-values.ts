// The values as they stand in the text, at a cost that depends on the stretch asked about and not on its object.
import { memo } from '../memo';
import type { XDocument } from './document';
import type { ObjectPiece } from './piece';
import { shift, type Span } from './span';
import * as ValueKind from './value-kind';
import { ValuePlaces } from './value-places';
import { type WalkStep, walkValues } from './values/walk';

/** Kept for each object that has been looked at, as editors ask about the same few again and again. */
export const placesOf = memo((piece: ObjectPiece) => new ValuePlaces(piece));

/** Each piece that `span` touches, by its index, with the span counted from the start of that piece. */
export function* piecesIn(document: XDocument, span: Span): Generator<[index: number, local: Span]> {
  const last = document.pieceIndexAt(span.end);
  for (let index = document.pieceIndexAt(span.start); index <= last; index++) {
    yield [index, shift(span, -document.starts[index])];
  }
}

/** The last value with a place in the template that starts at or before `offset`, or -1. */
export function indexUpTo(piece: ObjectPiece, offset: number): number {
  const { valuesStart, text, values } = piece;
  if (offset < valuesStart) return -1;
  if (offset >= text.length) return values.length - 1;
  const places = placesOf(piece);
  const index = places.indexBefore(offset);
  if (index >= 0) return index;
  // A value that a repair left out has no index, so the one before its miscount stands in.
  const slip = values.miscounts.map((each) => places.spanOfMiscount(each)).findLast(({ start }) => start <= offset);
  return slip ? places.indexBefore(slip.start - 1) : -1;
}

/** Visits the written values in `span`, and the one before it, which may reach into it. */
export function visitValues(
  piece: ObjectPiece,
  span: Span,
  visit: (index: number, path: readonly WalkStep[]) => void,
): void {
  if (!piece.template || piece.values.length === 0) return;
  const places = placesOf(piece);
  const [from, to] = [Math.max(0, indexUpTo(piece, span.start)), indexUpTo(piece, span.end) + 1];
  walkValues(piece.template, piece.values, from, to, (index, path) => {
    if (places.isWritten(index)) visit(index, path);
  });
}

/** The text of a value, if it is written and is a number. */
export function numberText(piece: ObjectPiece, index: number): string | undefined {
  const places = placesOf(piece);
  const text = places.isWritten(index) ? places.text(places.span(index)) : '';
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,3})?$/i.test(text) ? text : undefined;
}

/** A copy of some of an object's numbers, with NaN for those that the reader made up or that are no numbers. */
export function writtenNumbers(piece: ObjectPiece, start: number, length: number): Float64Array {
  const places = placesOf(piece);
  const numbers = piece.values.numbers
    .subarray(start, start + length)
    .map((value, i) => (places.isWritten(start + i) ? value : NaN));
  for (const { index, kind } of piece.values.mistypes) {
    const isNumber = kind === ValueKind.Integer || kind === ValueKind.Float;
    if (!isNumber && start <= index && index < start + length) numbers[index - start] = NaN;
  }
  return numbers;
}
