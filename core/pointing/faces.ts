import type { ObjectPiece } from '../format/piece';
import { memo } from '../memo';
import { writtenFaces } from '../scene/mesh/surface';

export const facesOf = memo((mesh: ObjectPiece) => writtenFaces(mesh));

/** The vertices of a face as it is written; none if there is no such face. */
export function cornersOf(mesh: ObjectPiece, face: number): number[] {
  const { count, starts, indices } = facesOf(mesh);
  return face < count ? Array.from(indices.subarray(starts[face], starts[face + 1])) : [];
}

/**
 * The face that a triangle was cut from, by its vertices. Their order tells the two sides of a sheet apart, and of
 * faces that are the same, the last is the one seen. The triangles of a patch need not keep any order.
 */
export function faceWith(mesh: ObjectPiece, triangle: readonly number[]): number | undefined {
  const { count, starts, indices } = facesOf(mesh);
  let unordered: number | undefined;
  for (let face = count - 1; face >= 0; face--) {
    const corners = indices.subarray(starts[face], starts[face + 1]);
    if (!triangle.every((vertex) => corners.includes(vertex))) continue;
    const [a, b, c] = triangle.map((vertex) => corners.indexOf(vertex));
    if (Number(a < b) + Number(b < c) + Number(c < a) === 2) return face;
    unordered ??= face;
  }
  return unordered;
}
