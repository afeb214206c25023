// Questions about all pieces of a document, which after an edit are only put to those that it has touched.
import type { XDocument } from './document';
import { Latest } from './latest';
import type { Piece } from './piece';
import { changeBetween, revisedIndexes } from './versions';

/** Gives the indexes of the pieces that pass `test`. */
export function sieve(test: (piece: Piece) => boolean): (document: XDocument) => readonly number[] {
  const latest = new Latest<readonly number[]>();
  return ({ pieces }) => {
    const earlier = latest.recall(pieces) ?? { pieces: [], value: [] };
    const change = changeBetween(earlier.pieces, pieces);
    const fresh: number[] = [];
    for (let index = change.start; index < change.end; index++) if (test(pieces[index])) fresh.push(index);
    return latest.keep(pieces, revisedIndexes(earlier.value, change, fresh));
  };
}

/** Gives the sum of what the pieces count for. That has to be a whole number for each, or rounding would add up. */
export function tally(count: (piece: Piece) => number): (document: XDocument) => number {
  const latest = new Latest<number>();
  return ({ pieces }) => {
    const earlier = latest.recall(pieces) ?? { pieces: [], value: 0 };
    const { start, end, growth } = changeBetween(earlier.pieces, pieces);
    let sum = earlier.value;
    for (let index = start; index < end - growth; index++) sum -= count(earlier.pieces[index]);
    for (let index = start; index < end; index++) sum += count(pieces[index]);
    return latest.keep(pieces, sum);
  };
}
