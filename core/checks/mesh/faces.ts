// The faces of a mesh, and those of its normals.
import { amounts } from '../../amounts';
import { memberOf, numberOf } from '../../format/members';
import type { ObjectPiece } from '../../format/piece';
import { skeletonMemo } from '../../format/skeleton';
import { t } from '../../l10n';
import { affecting, type Diagnostic, diagnostic, folded } from '../diagnostic';
import { REFUSES } from '../effects';
import { isIntact, type Subject } from '../subject';
import { faceListOf, faceStartsOf } from './face-lists';
import { reportIndices } from './indices';

export function checkFaces(subject: Subject): Diagnostic[] {
  const { piece, places } = subject;
  if (!isIntact(piece)) return [];
  const list = faceListOf(piece);
  const { size, small, outside } = surveyOf(piece);
  if (small.length + outside.length === 0) return [];
  const { numbers } = piece.values;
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

const surveyOf = skeletonMemo((piece) => {
  const size = numberOf(piece, faceListOf(piece).count) ?? Infinity;
  return { size, ...surveyFaces(piece.values.numbers, faceStartsOf(piece), size) };
});

/** The faces with too few corners, and the corners whose index is not below `size`. */
function surveyFaces(numbers: Float64Array, starts: Uint32Array, size: number): { small: number[]; outside: number[] } {
  const small: number[] = [];
  const outside: number[] = [];
  for (let face = 0, { length } = starts; face < length; face++) {
    const start = starts[face];
    const corners = numbers[start] | 0;
    if (corners < 3) small.push(start);
    for (let at = start + 1; at <= start + corners; at++) {
      const index = numbers[at];
      if (index < 0 || index >= size) outside.push(at);
    }
  }
  return { small, outside };
}

export function checkNormalFaces({ piece, places }: Subject, mesh: ObjectPiece): Diagnostic[] {
  const { start, numbers } = memberOf(piece, 'nFaceNormals');
  const faces = faceStartsOf(mesh);
  const cornersOf = (face: number): number => mesh.values.numbers[faces[face]];
  if (numbers.length > 0 && numbers[0] !== faces.length) {
    const message = t(
      'The mesh has {0}, but its normals list {1}. List the same faces in both.',
      amounts.faces(faces.length),
      numbers[0],
    );
    return [affecting(diagnostic('normal-faces', places.span(start), message), { d3dx: REFUSES, assimp: REFUSES })];
  }
  const starts = faceStartsOf(piece);
  const countOf = (face: number): number => piece.values.numbers[starts[face]];
  return folded(
    unlikeFaces(piece.values.numbers, starts, mesh.values.numbers, faces),
    (face) => places.span(starts[face], starts[face] + countOf(face)),
    (face, span) => {
      const message = t(
        'faces[{0}] has {1}, but {2}. Give each corner exactly one.',
        face,
        amounts.corners(cornersOf(face)),
        amounts.normals(countOf(face)),
      );
      return diagnostic('normal-faces', span, message);
    },
  );
}

/** The faces of one list that have another number of corners in a second. */
function unlikeFaces(numbers: Float64Array, starts: Uint32Array, others: Float64Array, theirs: Uint32Array): number[] {
  const unlike: number[] = [];
  for (let face = 0; face < starts.length; face++)
    if (numbers[starts[face]] !== others[theirs[face]]) unlike.push(face);
  return unlike;
}
