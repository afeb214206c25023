// The faces of a mesh, and those of its normals.
import { amounts } from '../../amounts';
import { memberOf, numberOf } from '../../format/members';
import type { ObjectPiece } from '../../format/piece';
import type { StandardName } from '../../format/standard-templates';
import { t } from '../../l10n';
import { affecting, type Diagnostic, diagnostic, folded } from '../diagnostic';
import { LOADS, REFUSES } from '../effects';
import { isIntact, type Subject } from '../subject';
import { faceStartsOf, type Pool, reportIndices } from './indices';

const PATCHES = { faces: 'patches', count: 'nVertices', amount: amounts.vertices, effects: {} };

const FACE_LISTS: Partial<Record<StandardName, { faces: string; count: string } & Omit<Pool, 'size'>>> = {
  Mesh: {
    faces: 'faces',
    count: 'nVertices',
    amount: amounts.vertices,
    effects: { d3dx: REFUSES, assimp: LOADS, irrlicht: LOADS },
  },
  PatchMesh: PATCHES,
  PatchMesh9: PATCHES,
  MeshNormals: { faces: 'faceNormals', count: 'nNormals', amount: amounts.normals, effects: { d3dx: REFUSES } },
};

export function checkFaces(subject: Subject): Diagnostic[] {
  const { piece, places } = subject;
  const list = piece.standard && FACE_LISTS[piece.standard];
  if (!list || !isIntact(piece)) return [];
  const { numbers } = piece.values;
  const size = numberOf(piece, list.count) ?? Infinity;
  const { small, outside } = surveyFaces(numbers, faceStartsOf(piece, list.faces), size);
  return reportIndices(subject, { ...list, size }, outside).concat(
    folded(
      piece.standard === 'Mesh' ? small : [],
      (at) => places.span(at, at + numbers[at]),
      (at, span) => {
        const message = t(
          'This face has {0}, but a face needs 3. Remove loose edges and points before exporting.',
          amounts.corners(numbers[at]),
        );
        return diagnostic('face-corners', span, message);
      },
    ),
  );
}

/** The faces with too few corners, and the corners whose index is not below `size`. */
function surveyFaces(numbers: Float64Array, starts: Uint32Array, size: number): { small: number[]; outside: number[] } {
  const small: number[] = [];
  const outside: number[] = [];
  for (const start of starts) {
    if (numbers[start] < 3) small.push(start);
    for (let at = start + 1, last = start + (numbers[start] | 0); at <= last; at++) {
      if (numbers[at] < 0 || numbers[at] >= size) outside.push(at);
    }
  }
  return { small, outside };
}

export function checkNormalFaces({ piece, places }: Subject, mesh: ObjectPiece): Diagnostic[] {
  const { start, numbers } = memberOf(piece, 'nFaceNormals');
  const faces = faceStartsOf(mesh, 'faces');
  const cornersOf = (face: number): number => mesh.values.numbers[faces[face]];
  if (numbers.length > 0 && numbers[0] !== faces.length) {
    const message = t(
      'The mesh has {0}, but its normals list {1}. List the same faces in both.',
      amounts.faces(faces.length),
      numbers[0],
    );
    return [affecting(diagnostic('normal-faces', places.span(start), message), { d3dx: REFUSES, assimp: REFUSES })];
  }
  const unlike: { face: number; at: number; count: number }[] = [];
  const starts = faceStartsOf(piece, 'faceNormals');
  for (let face = 0; face < starts.length; face++) {
    const count = piece.values.numbers[starts[face]];
    if (count !== cornersOf(face)) unlike.push({ face, at: starts[face], count });
  }
  return folded(
    unlike,
    ({ at, count }) => places.span(at, at + count),
    ({ face, count }, span) => {
      const message = t(
        'faces[{0}] has {1}, but {2}. Give each corner exactly one.',
        face,
        amounts.corners(cornersOf(face)),
        amounts.normals(count),
      );
      return diagnostic('normal-faces', span, message);
    },
  );
}
