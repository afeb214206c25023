// The versions of a document share most of their pieces.
import { memo } from '../memo';
import { lastAtMost } from '../search';
import type { Piece } from './piece';

/** The pieces of a version that an earlier one did not have in their place. */
export interface Change {
  readonly start: number;
  readonly end: number;
  /** How many more pieces there are than before. */
  readonly growth: number;
}

/** Remembered, as a dozen callers ask about the same two versions. */
export function changeBetween(earlier: readonly Piece[], pieces: readonly Piece[]): Change {
  const known = changesTo(pieces);
  let change = known.get(earlier);
  if (!change) known.set(earlier, (change = compare(earlier, pieces)));
  return change;
}

const changesTo = memo<readonly Piece[], WeakMap<readonly Piece[], Change>>(() => new WeakMap());

/** The next version, with `others` in the place of the pieces `from` up to `to`. */
export function spliced(earlier: readonly Piece[], from: number, to: number, others: readonly Piece[]): Piece[] {
  // Nearly every keystroke replaces one piece, for which one copy of the list will do.
  const isOneForOne = to - from === 1 && others.length === 1;
  const pieces = isOneForOne ? earlier.with(from, others[0]) : earlier.slice(0, from).concat(others, earlier.slice(to));
  const { start, end, growth } = compare(earlier.slice(from, to), others);
  changesTo(pieces).set(earlier, { start: from + start, end: from + end, growth });
  return pieces;
}

/** Not by `===`, for which the engine looks into both pieces, and they lie all over the memory. */
function compare(earlier: readonly Piece[], pieces: readonly Piece[]): Change {
  const growth = pieces.length - earlier.length;
  const shorter = Math.min(pieces.length, earlier.length);
  let start = 0;
  while (start < shorter && Object.is(pieces[start], earlier[start])) start++;
  const leastEnd = start + Math.max(0, growth);
  let end = pieces.length;
  while (end > leastEnd && Object.is(pieces[end - 1], earlier[end - growth - 1])) end--;
  return { start, end, growth };
}

/** Whether each piece is of the same kind as the one that was in its place. */
export function haveSameShape(earlier: readonly Piece[], pieces: readonly Piece[]): boolean {
  const { start, end, growth } = changeBetween(earlier, pieces);
  return growth === 0 && pieces.slice(start, end).every(({ kind }, index) => kind === earlier[start + index].kind);
}

/**
 * Brings a list of indexes of pieces up to date. It must have those before the change first, and those after it last.
 * @param fresh Those that belong in it from within the change.
 */
export function revisedIndexes(
  earlier: readonly number[],
  { start, end, growth }: Change,
  fresh: readonly number[],
): readonly number[] {
  const from = lastAtMost(earlier, start - 1) + 1;
  const to = lastAtMost(earlier, end - growth - 1) + 1;
  if (growth === 0 && from === to && fresh.length === 0) return earlier;
  const revised = earlier.slice(0, from).concat(fresh, earlier.slice(to));
  if (growth !== 0) for (let i = from + fresh.length; i < revised.length; i++) revised[i] += growth;
  return revised;
}
