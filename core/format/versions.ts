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

export function changeBetween(earlier: readonly Piece[], pieces: readonly Piece[]): Change {
  return changesTo(pieces)(earlier);
}

/** Remembered, as a dozen callers ask about the same two versions. */
const changesTo = memo((pieces: readonly Piece[]) =>
  memo((earlier: readonly Piece[]): Change => {
    const growth = pieces.length - earlier.length;
    let start = 0;
    let end = pieces.length;
    while (start < Math.min(end, end - growth) && pieces[start] === earlier[start]) start++;
    while (start < Math.min(end, end - growth) && pieces[end - 1] === earlier[end - growth - 1]) end--;
    return { start, end, growth };
  }),
);

/** Whether each piece is of the same kind as the one that was in its place. */
export function haveSameShape(earlier: readonly Piece[], pieces: readonly Piece[]): boolean {
  const { start, end, growth } = changeBetween(earlier, pieces);
  return growth === 0 && pieces.slice(start, end).every(({ kind }, index) => kind === earlier[start + index].kind);
}

/**
 * Brings an ascending list of indexes of pieces up to date.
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
