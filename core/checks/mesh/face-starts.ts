import { extentOfMember } from '../../format/members';
import type { ObjectPiece } from '../../format/piece';
import type { StandardName } from '../../format/standard-templates';
import { memo } from '../../memo';

const FACE_MEMBERS: Partial<Record<StandardName, string>> = {
  PatchMesh: 'patches',
  PatchMesh9: 'patches',
  MeshNormals: 'faceNormals',
};

/** Where the count of corners of each face stands among the object's numbers. */
export const faceStartsOf = memo((piece: ObjectPiece): Uint32Array => {
  const { start, end } = extentOfMember(piece, (piece.standard && FACE_MEMBERS[piece.standard]) ?? 'faces');
  // Room that is never written to takes up no memory.
  const starts = new Uint32Array(end - start);
  return starts.slice(0, findFaces(piece.values.numbers, start, end, starts));
});

function findFaces(numbers: Float64Array, from: number, to: number, starts: Uint32Array): number {
  let faces = 0;
  // The counts are only known to be true under the standard template, and a file may declare another.
  for (let at = from; at < to;) {
    const corners = numbers[at];
    if (!(corners >= 0 && at + corners < to)) break;
    starts[faces++] = at;
    if ((corners | 0) !== corners) break;
    at += (corners | 0) + 1;
  }
  return faces;
}
