// A .x file is left-handed and glTF is right-handed. Mirrored in z, a model looks the same in both.
import type { vec3, vec4 } from '@gltf-transform/core';
import { clamp } from '../math/clamp';
import { ROTATION, SCALE, TRANSLATION } from '../math/transform';

const LARGEST_FLOAT = 3.4e38;

/** The parts of a transform, by glTF's names: where each starts in ours, and how it is written in glTF. */
export const COMPONENTS = {
  translation: { offset: TRANSLATION, size: 3, convert: mirroredPoint },
  rotation: { offset: ROTATION, size: 4, convert: mirroredRotation },
  scale: { offset: SCALE, size: 3, convert: finiteVector },
} as const;

export type Component = keyof typeof COMPONENTS;

/** glTF allows no infinity and no NaN, also after rounding to 32 bits. */
export function finite(value: number): number {
  return Number.isNaN(value) ? 0 : clamp(value, -LARGEST_FLOAT, LARGEST_FLOAT);
}

export function mirroredPoint(values: ArrayLike<number>, at: number): vec3 {
  return [finite(values[at]), finite(values[at + 1]), -finite(values[at + 2])];
}

/** From w, x, y, z to x, y, z, w. */
function mirroredRotation(values: ArrayLike<number>, at: number): vec4 {
  return [-values[at + 1], -values[at + 2], values[at + 3], values[at]];
}

function finiteVector(values: ArrayLike<number>, at: number): vec3 {
  return [finite(values[at]), finite(values[at + 1]), finite(values[at + 2])];
}

/** It also drops any perspective, which glTF does not allow. */
export function mirroredMatrix(matrix: Float64Array): number[] {
  return [0, 4, 8, 12].flatMap((start) => {
    const column = mirroredPoint(matrix, start);
    return [...(start === 8 ? column.map((value) => -value) : column), start === 12 ? 1 : 0];
  });
}
