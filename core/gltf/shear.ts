// A glTF node only scales, rotates and translates. Any other matrix is the product of two such nodes.
import { IDENTITY } from '../math/matrix';

/** As the cosine between two axes. Less comes from exporters that round to four decimals. */
const LEAST_SHEAR = 3e-4;
const LEAST_PERSPECTIVE = 1e-4;
/** Beside the longest axis, one that is shorter than this is what rounding has left of nothing. */
const FLAT = 1e-12;
/** Each sweep doubles the digits that are right. */
const SWEEPS = 8;

const AXES = [0, 4, 8];
const AXIS_PAIRS = [
  [0, 4],
  [0, 8],
  [4, 8],
];

export function isSheared(matrix: Float64Array): boolean {
  return AXIS_PAIRS.some(
    ([a, b]) => inner(matrix, a, b) ** 2 > LEAST_SHEAR ** 2 * inner(matrix, a, a) * inner(matrix, b, b),
  );
}

export function hasPerspective(matrix: Float64Array): boolean {
  return [3, 7, 11, 15].some((at) => Math.abs(matrix[at] - IDENTITY[at]) > LEAST_PERSPECTIVE);
}

/**
 * A matrix without shear and a rotation, such that `matrix` is `outer` · `turn`. This is the singular value
 * decomposition by Jacobi's method: pairs of axes are turned until all three are at right angles.
 */
export function splitShear(matrix: Float64Array): { outer: Float64Array; turn: Float64Array } {
  const outer = matrix.slice();
  const turns = IDENTITY.slice();
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [a, b] of AXIS_PAIRS) {
      const angle = Math.atan((2 * inner(outer, a, b)) / (inner(outer, a, a) - inner(outer, b, b))) / 2;
      if (!Number.isNaN(angle)) for (const each of [outer, turns]) turnAxes(each, a, b, angle);
    }
  }
  const lengths = AXES.map((axis) => Math.sqrt(inner(outer, axis, axis)));
  for (const [i, axis] of AXES.entries()) if (lengths[i] < FLAT * Math.max(...lengths)) outer.fill(0, axis, axis + 3);
  return { outer, turn: turns.map((_, at) => turns[(at % 4) * 4 + Math.floor(at / 4)]) };
}

function turnAxes(matrix: Float64Array, a: number, b: number, angle: number): void {
  const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
  for (let row = 0; row < 3; row++) {
    const [first, second] = [matrix[a + row], matrix[b + row]];
    matrix[a + row] = first * cosine + second * sine;
    matrix[b + row] = second * cosine - first * sine;
  }
}

function inner(matrix: Float64Array, a: number, b: number): number {
  return matrix[a] * matrix[b] + matrix[a + 1] * matrix[b + 1] + matrix[a + 2] * matrix[b + 2];
}
