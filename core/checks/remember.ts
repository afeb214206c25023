import type { ObjectPiece } from '../format/piece';

const FEWEST_VALUES_REMEMBERED = 8;

/** Uses a `memo` for all but tiny objects. There can be millions, and checking one again costs less than keeping it. */
export function remember<Result>(
  check: (piece: ObjectPiece) => Result,
  memo: (compute: typeof check) => typeof check,
): typeof check {
  const remembered = memo(check);
  return (piece) => (isRemembered(piece) ? remembered(piece) : check(piece));
}

export function isRemembered({ values }: ObjectPiece): boolean {
  return values.length >= FEWEST_VALUES_REMEMBERED;
}
