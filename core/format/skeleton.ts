// The skeleton of an object is its template, its integers and its separators. Two objects with the same may differ in
// their floats, and in all else of their text: their headings, their comments and their white space.
import type { ObjectPiece } from './piece';

/** Only true where it is known: one was retouched into the other, or both have one mould. */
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
