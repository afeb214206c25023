// The faces of a mesh, and those of its normals.
import { amounts } from '../../amounts';
import { memberOf, numberOf } from '../../format/members';
import type { ObjectPiece } from '../../format/piece';
import type { StandardName } from '../../format/standard-templates';
import { t } from '../../l10n';
import { memo } from '../../memo';
import { affecting, type Diagnostic, diagnostic, folded } from '../diagnostic';
import { LOADS, REFUSES } from '../effects';
import { isIntact, type Subject } from '../subject';
import { checkIndices, forEachFace, type Pool } from './indices';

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
  const small: number[] = [];
  const outside = checkIndices(subject, { ...list, size: numberOf(piece, list.count) ?? Infinity }, (visit) => {
    forEachFace(piece, list.faces, (start, corners) => {
      if (corners < 3 && piece.standard === 'Mesh') small.push(start);
      for (let corner = 1; corner <= corners; corner++) visit(start + corner);
    });
  });
  const { numbers } = piece.values;
  return outside.concat(
    folded(
      small,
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

export function checkNormalFaces({ piece, places }: Subject, mesh: ObjectPiece): Diagnostic[] {
  const { start, numbers } = memberOf(piece, 'nFaceNormals');
  const corners = cornersOf(mesh);
  if (numbers.length > 0 && numbers[0] !== corners.length) {
    const message = t(
      'The mesh has {0}, but its normals list {1}. List the same faces in both.',
      amounts.faces(corners.length),
      numbers[0],
    );
    return [affecting(diagnostic('normal-faces', places.span(start), message), { d3dx: REFUSES, assimp: REFUSES })];
  }
  const unlike: { face: number; at: number; count: number }[] = [];
  forEachFace(piece, 'faceNormals', (at, count, face) => {
    if (count !== corners[face]) unlike.push({ face, at, count });
  });
  return folded(
    unlike,
    ({ at, count }) => places.span(at, at + count),
    ({ face, count }, span) => {
      const message = t(
        'faces[{0}] has {1}, but {2}. Give each corner exactly one.',
        face,
        amounts.corners(corners[face]),
        amounts.normals(count),
      );
      return diagnostic('normal-faces', span, message);
    },
  );
}

/** The number of corners of each face. */
const cornersOf = memo((mesh: ObjectPiece): readonly number[] => {
  const corners: number[] = [];
  forEachFace(mesh, 'faces', (_, count) => corners.push(count));
  return corners;
});
