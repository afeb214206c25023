// Two ways to blend. Each adds one sample at a time to the transform at `o` in `blended`.
import { type Cell, createCell } from '../math/cell';
import { conjugate, dot, interpolateRotationBy, multiplyRotations, normalize } from '../math/quaternion';
import type { RotationMode } from '../math/quaternion';
import { IDENTITY_TRANSFORM, ROTATION, SCALE, TRANSFORM_SIZE, TRANSLATION } from '../math/transform';

const turn = new Float64Array(4);
const givenWeight = createCell();
const givenSize = createCell();

/**
 * Ogre's way: `blended` starts as the rest pose, and takes on `weight` of the sample's difference from `reference`.
 * @param size Scales the differences in translation and scale, for keys made on a skeleton of another size.
 */
export function addDifference(
  blended: Float64Array,
  o: number,
  sample: Float64Array,
  reference: Float64Array,
  weight: number,
  size: number,
  mode: RotationMode,
): void {
  givenWeight[0] = weight;
  givenSize[0] = size;
  addDifferenceBy(blended, o, sample, reference, givenWeight, givenSize, mode);
}

export function addDifferenceBy(
  blended: Float64Array,
  o: number,
  sample: Float64Array,
  reference: Float64Array,
  weight: Cell,
  size: Cell,
  mode: RotationMode,
): void {
  const share = weight[0] * size[0];
  if (isMirrored(reference)) moveMirroringToX(sample);
  for (let i = TRANSLATION; i < TRANSLATION + 3; i++) blended[o + i] += (sample[i] - reference[i]) * share;
  for (let i = SCALE; i < SCALE + 3; i++) {
    if (reference[i] === 0) blended[o + i] += sample[i] * share;
    else blended[o + i] *= 1 - share + (sample[i] / reference[i]) * share;
  }
  conjugate(turn, 0, reference, ROTATION);
  multiplyRotations(turn, 0, turn, 0, sample, ROTATION);
  interpolateRotationBy(turn, 0, IDENTITY_TRANSFORM, ROTATION, turn, 0, weight, mode === 'direct3d' ? 'linear' : mode);
  multiplyRotations(blended, o + ROTATION, blended, o + ROTATION, turn, 0);
}

function isMirrored(transform: Float64Array): boolean {
  return transform[SCALE] * transform[SCALE + 1] * transform[SCALE + 2] < 0;
}

/** A rest pose is always mirrored in x. Blending it with keys that mirror otherwise would flatten the frame. */
export function moveMirroringToX(sample: Float64Array): void {
  if (!isMirrored(sample)) return;
  for (let axis = 1; axis < 3; axis++) {
    if (sample[SCALE + axis] > 0) continue;
    // Negating two axes is half a turn about the third.
    sample[SCALE] = -sample[SCALE];
    sample[SCALE + axis] = -sample[SCALE + axis];
    turn.fill(0)[1 + (3 - axis)] = 1;
    multiplyRotations(sample, ROTATION, sample, ROTATION, turn, 0);
  }
}

/** Direct3D's way: `blended` starts as zeros and sums the samples, until `finishMean`. */
export function addToMean(blended: Float64Array, o: number, sample: Float64Array, cell: Cell): void {
  const weight = cell[0];
  const rotationWeight = dot(blended, o + ROTATION, sample, ROTATION) < 0 ? -weight : weight;
  for (let i = 0; i < 3; i++) {
    blended[o + TRANSLATION + i] += sample[TRANSLATION + i] * weight;
    blended[o + SCALE + i] += sample[SCALE + i] * weight;
  }
  for (let i = ROTATION; i < ROTATION + 4; i++) blended[o + i] += sample[i] * rotationWeight;
}

export function finishMean(blended: Float64Array, o: number, totalWeight: Cell): void {
  for (let i = 0; i < TRANSFORM_SIZE; i++) blended[o + i] /= totalWeight[0];
  normalize(blended, o + ROTATION);
}

/** Moves the transform at `o` towards the one at `i`, as Direct3D joins its two priorities. */
export function moveTowards(blended: Float64Array, o: number, i: number, share: Cell): void {
  for (let k = 0; k < TRANSFORM_SIZE; k++) {
    if (k < ROTATION || k >= SCALE) blended[o + k] += (blended[i + k] - blended[o + k]) * share[0];
  }
  interpolateRotationBy(blended, o + ROTATION, blended, o + ROTATION, blended, i + ROTATION, share, 'linear');
}
