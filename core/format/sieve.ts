import { sharedEnds } from '../search';
import type { XDocument } from './document';
import type { Piece } from './piece';

/**
 * Gives the indexes of the pieces that pass `test`, which is only asked about those that an edit has touched. Versions
 * are known by the header that they share, and only the one that was looked at last is kept, so ask it about every version.
 */
export function sieve(test: (piece: Piece) => boolean): (document: XDocument) => readonly number[] {
  const latest = new WeakMap<Piece, { pieces: readonly Piece[]; passed: readonly number[] }>();
  return ({ pieces }) => {
    const earlier = latest.get(pieces[0]) ?? { pieces: [], passed: [] };
    const change = changeBetween(earlier.pieces, pieces);
    const fresh: number[] = [];
    for (let index = change.start; index < change.end; index++) if (test(pieces[index])) fresh.push(index);
    const passed = revisedIndexes(earlier.passed, change, fresh);
    latest.set(pieces[0], { pieces, passed });
    return passed;
  };
}

/** The pieces of a version that the one before did not have in their place. */
interface Change {
  readonly start: number;
  readonly end: number;
  /** How many more pieces there are than before. */
  readonly growth: number;
}

export function changeBetween(earlier: readonly Piece[], pieces: readonly Piece[]): Change {
  const { head, tail } = sharedEnds(earlier, pieces);
  return { start: head, end: pieces.length - tail, growth: pieces.length - earlier.length };
}

/** @param fresh Those that belong in the list from within the change. */
export function revisedIndexes(earlier: readonly number[], { start, end, growth }: Change, fresh: number[]): number[] {
  const later = earlier.filter((index) => index + growth >= end).map((index) => index + growth);
  return earlier.filter((index) => index < start).concat(fresh, later);
}
