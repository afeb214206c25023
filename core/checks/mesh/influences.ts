// What all the SkinWeights of a mesh add up to at each vertex.
import { numberOf, numbersOf } from '../../format/members';
import type { ObjectPiece } from '../../format/piece';
import { faceStartsOf } from './indices';

/** Exporters round weights, and drop the smallest. */
const SUM_TOLERANCE = 0.02;
export const MOST_HARDWARE_INFLUENCES = 4;

/** The lists hold vertices, and only those that a face uses. */
export interface Influences {
  readonly sums: Float64Array;
  readonly most: number;
  readonly unweighted: readonly number[];
  readonly unbalanced: readonly number[];
  readonly crowded: readonly number[];
}

const latest = new WeakMap<ObjectPiece, { skins: readonly ObjectPiece[]; influences: Influences | undefined }>();

/** None if a weight is for a vertex that is not there, which is reported as that. */
export function influencesOf(mesh: ObjectPiece, skins: readonly ObjectPiece[]): Influences | undefined {
  let entry = latest.get(mesh);
  if (entry?.skins.length !== skins.length || entry.skins.some((skin, i) => skin !== skins[i])) {
    latest.set(mesh, (entry = { skins, influences: addUp(mesh, skins) }));
  }
  return entry.influences;
}

function addUp(mesh: ObjectPiece, skins: readonly ObjectPiece[]): Influences | undefined {
  const { numbers } = mesh.values;
  const vertices = numberOf(mesh, 'nVertices') ?? NaN;
  if (!Number.isInteger(vertices) || vertices < 0 || vertices > numbers.length) return undefined;
  const sums = new Float64Array(vertices);
  const counts = new Uint32Array(vertices);
  for (const skin of skins) {
    const indices = numbersOf(skin, 'vertexIndices');
    const weights = numbersOf(skin, 'weights');
    for (let i = 0; i < Math.min(indices.length, weights.length); i++) {
      if (!(indices[i] >= 0 && indices[i] < vertices)) return undefined;
      sums[indices[i]] += weights[i];
      if (weights[i] !== 0) counts[indices[i]]++;
    }
  }
  const isUsed = new Uint8Array(vertices);
  for (const start of faceStartsOf(mesh, 'faces')) {
    for (let corner = 1; corner <= numbers[start]; corner++) isUsed[numbers[start + corner]] = 1;
  }
  const unweighted: number[] = [];
  const unbalanced: number[] = [];
  const crowded: number[] = [];
  let most = 0;
  for (let vertex = 0; vertex < vertices; vertex++) {
    if (!isUsed[vertex]) continue;
    most = Math.max(most, counts[vertex]);
    if (sums[vertex] === 0) unweighted.push(vertex);
    else if (Math.abs(sums[vertex] - 1) > SUM_TOLERANCE) unbalanced.push(vertex);
    if (counts[vertex] > MOST_HARDWARE_INFLUENCES) crowded.push(vertex);
  }
  return { sums, most, unweighted, unbalanced, crowded };
}
