// The objects that have a list of faces, and where each face stands in it.
import { amounts } from '../../amounts';
import { extentOfMember } from '../../format/members';
import type { ObjectPiece } from '../../format/piece';
import type { StandardName } from '../../format/standard-templates';
import { skeletonMemo } from '../../format/skeleton';
import { LOADS, REFUSES } from '../effects';
import type { Pool } from './indices';

interface FaceList extends Omit<Pool, 'size'> {
  readonly member: string;
  /** The member that counts what the corners point at. */
  readonly count: string;
}

const MESH: FaceList = {
  member: 'faces',
  count: 'nVertices',
  amount: amounts.vertices,
  effects: { d3dx: REFUSES, assimp: LOADS, irrlicht: LOADS },
};
const PATCHES: FaceList = { ...MESH, member: 'patches', effects: {} };

const FACE_LISTS = new Map<StandardName | undefined, FaceList>([
  ['Mesh', MESH],
  ['PatchMesh', PATCHES],
  ['PatchMesh9', PATCHES],
  ['MeshNormals', { member: 'faceNormals', count: 'nNormals', amount: amounts.normals, effects: { d3dx: REFUSES } }],
]);

export const TYPES_WITH_FACES = [...FACE_LISTS.keys()];

export function faceListOf({ standard }: ObjectPiece): FaceList {
  return FACE_LISTS.get(standard) ?? MESH;
}

/** Where the count of corners of each face stands among the object's numbers. */
export const faceStartsOf = skeletonMemo((piece: ObjectPiece): Uint32Array => {
  const { start, end } = extentOfMember(piece, faceListOf(piece).member);
  // Room that is never written to takes up no memory.
  const starts = new Uint32Array(end - start);
  return starts.slice(0, findFaces(piece.values.numbers, start, end, starts));
});

function findFaces(numbers: Float64Array, from: number, to: number, starts: Uint32Array): number {
  let faces = 0;
  // The counts are only known to be true under the standard template, and a file may declare another.
  for (let at = from; at < to;) {
    const corners = numbers[at];
    const size = (corners | 0) + 1;
    if (corners < 0 || size !== corners + 1 || at + size > to) break;
    // While the size stays the same, the processor need not wait for one count to find the next.
    do starts[faces++] = at;
    while ((at += size) + size <= to && numbers[at] === corners);
  }
  return faces;
}
