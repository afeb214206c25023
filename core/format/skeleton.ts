// The skeleton of an object is all but its floats: its counts, its integers and its separators.
import type { ObjectPiece } from './piece';

/** Whether they are known to differ only in floats: one was retouched into the other, or both have one mould. */
export function haveSameSkeleton(a: ObjectPiece, b: ObjectPiece): boolean {
  return skeletonOf(a) === skeletonOf(b);
}

/** As `memo`, for what only depends on the skeleton. Objects that are known to have the same share the result. */
export function skeletonMemo<Result extends object | boolean>(
  compute: (piece: ObjectPiece) => Result,
): (piece: ObjectPiece) => Result {
  const results = new WeakMap<object, Result>();
  return (piece) => {
    let result = results.get(skeletonOf(piece));
    if (result === undefined) results.set(skeletonOf(piece), (result = compute(piece)));
    return result;
  };
}

function skeletonOf(piece: ObjectPiece): object {
  return piece.writing?.giant?.skeleton ?? piece.writing ?? piece;
}
