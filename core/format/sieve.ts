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
    const { head, tail } = sharedEnds(earlier.pieces, pieces);
    const passed = earlier.passed.filter((index) => index < head);
    for (let index = head; index < pieces.length - tail; index++) if (test(pieces[index])) passed.push(index);
    const growth = pieces.length - earlier.pieces.length;
    for (const index of earlier.passed) if (index >= earlier.pieces.length - tail) passed.push(index + growth);
    latest.set(pieces[0], { pieces, passed });
    return passed;
  };
}
