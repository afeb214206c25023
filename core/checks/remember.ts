import type { ObjectPiece } from '../format/piece';
import { memo } from '../memo';

const FEWEST_VALUES_REMEMBERED = 8;

/** A `memo` that passes over tiny objects. There can be millions, and checking one again costs less than keeping it. */
export function remember<Result>(check: (piece: ObjectPiece) => Result): (piece: ObjectPiece) => Result {
  const remembered = memo(check);
  return (piece) => (isRemembered(piece) ? remembered(piece) : check(piece));
}

export function isRemembered({ values }: ObjectPiece): boolean {
  return values.numbers.length >= FEWEST_VALUES_REMEMBERED;
}
