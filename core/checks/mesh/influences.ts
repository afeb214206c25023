// What all the SkinWeights of a mesh add up to at each vertex.
import { numberOf, numbersOf } from '../../format/members';
import type { ObjectPiece } from '../../format/piece';
import { InputsMemo } from '../../memo';
import { faceStartsOf } from './face-lists';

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

const latest = new InputsMemo<Influences | undefined>();

/** None if a weight is for a vertex that is not there, which is reported as that. */
export function influencesOf(mesh: ObjectPiece, skins: readonly ObjectPiece[]): Influences | undefined {
  return latest.get(mesh, skins, () => addUp(mesh, skins));
}

function addUp(mesh: ObjectPiece, skins: readonly ObjectPiece[]): Influences | undefined {
  const vertices = numberOf(mesh, 'nVertices') ?? NaN;
  if (!Number.isInteger(vertices) || vertices < 0 || vertices > mesh.values.length) return undefined;
  const sums = new Float64Array(vertices);
  const counts = new Uint32Array(vertices);
  for (const skin of skins) {
    if (!addWeights(numbersOf(skin, 'vertexIndices'), numbersOf(skin, 'weights'), sums, counts)) return undefined;
  }
  return sortOut(sums, counts, usedVertices(mesh.values.numbers, faceStartsOf(mesh), vertices));
}

// Each loop has a function to itself, which the engine compiles soon and quickly. Indices are made integers, as
// looking one up by a float takes many times as long until then.

function addWeights(indices: Float64Array, weights: Float64Array, sums: Float64Array, counts: Uint32Array): boolean {
  for (let i = 0, length = Math.min(indices.length, weights.length); i < length; i++) {
    const index = indices[i];
    if (!(index >= 0 && index < sums.length)) return false;
    const vertex = index | 0;
    if (vertex !== index) continue;
    const weight = weights[i];
    sums[vertex] += weight;
    if (weight !== 0) counts[vertex]++;
  }
  return true;
}

function usedVertices(numbers: Float64Array, faceStarts: Uint32Array, vertices: number): Uint8Array {
  const isUsed = new Uint8Array(vertices);
  for (let face = 0, { length } = faceStarts; face < length; face++) {
    const start = faceStarts[face];
    for (let at = start + 1, last = start + (numbers[start] | 0); at <= last; at++) {
      const index = numbers[at];
      if ((index | 0) === index) isUsed[index | 0] = 1;
    }
  }
  return isUsed;
}

function sortOut(sums: Float64Array, counts: Uint32Array, isUsed: Uint8Array): Influences {
  const unweighted: number[] = [];
  const unbalanced: number[] = [];
  const crowded: number[] = [];
  let most = 0;
  for (let vertex = 0, { length } = sums; vertex < length; vertex++) {
    if (!isUsed[vertex]) continue;
    const sum = sums[vertex];
    const count = counts[vertex];
    if (count > most) most = count;
    if (sum === 0) unweighted.push(vertex);
    else if (sum - 1 > SUM_TOLERANCE || 1 - sum > SUM_TOLERANCE) unbalanced.push(vertex);
    if (count > MOST_HARDWARE_INFLUENCES) crowded.push(vertex);
  }
  return { sums, most, unweighted, unbalanced, crowded };
}
