// A transform is a translation, a rotation and a scale, side by side in an array.
import { normalize } from './quaternion';

export const TRANSLATION = 0;
export const ROTATION = 3;
export const SCALE = 7;
export const TRANSFORM_SIZE = 10;

export const IDENTITY_TRANSFORM = Float64Array.of(0, 0, 0, 1, 0, 0, 0, 1, 1, 1);

/** Written out, as a loop costs more than the copying. */
export function copyTransform(out: Float64Array, o: number, from: Float64Array, i: number): void {
  out[o] = from[i];
  out[o + 1] = from[i + 1];
  out[o + 2] = from[i + 2];
  out[o + 3] = from[i + 3];
  out[o + 4] = from[i + 4];
  out[o + 5] = from[i + 5];
  out[o + 6] = from[i + 6];
  out[o + 7] = from[i + 7];
  out[o + 8] = from[i + 8];
  out[o + 9] = from[i + 9];
}

/** Writes the matrix that scales, then rotates, then translates. */
export function compose(out: Float64Array, o: number, transform: Float64Array, i: number): void {
  const w = transform[i + ROTATION];
  const x = transform[i + ROTATION + 1];
  const y = transform[i + ROTATION + 2];
  const z = transform[i + ROTATION + 3];
  const alongX = transform[i + SCALE];
  const alongY = transform[i + SCALE + 1];
  const alongZ = transform[i + SCALE + 2];
  out[o] = (1 - 2 * (y * y + z * z)) * alongX;
  out[o + 1] = 2 * (x * y + w * z) * alongX;
  out[o + 2] = 2 * (x * z - w * y) * alongX;
  out[o + 4] = 2 * (x * y - w * z) * alongY;
  out[o + 5] = (1 - 2 * (x * x + z * z)) * alongY;
  out[o + 6] = 2 * (y * z + w * x) * alongY;
  out[o + 8] = 2 * (x * z + w * y) * alongZ;
  out[o + 9] = 2 * (y * z - w * x) * alongZ;
  out[o + 10] = (1 - 2 * (x * x + y * y)) * alongZ;
  out[o + 3] = out[o + 7] = out[o + 11] = 0;
  out[o + 12] = transform[i + TRANSLATION];
  out[o + 13] = transform[i + TRANSLATION + 1];
  out[o + 14] = transform[i + TRANSLATION + 2];
  out[o + 15] = 1;
}

type Axis = number[];

/** The transform nearest to a matrix. Shear is lost, and a mirroring always goes to the x axis. */
export function decompose(matrix: Float64Array): Float64Array {
  const axes = [0, 4, 8].map((start) => [matrix[start], matrix[start + 1], matrix[start + 2]]);
  const scale = axes.map(lengthOf);
  if (inner(cross(axes[0], axes[1]), axes[2]) < 0) scale[0] = -scale[0];
  const units = axes.map((axis, i) => (scale[i] === 0 ? undefined : axis.map((value) => value / scale[i])));
  const transform = new Float64Array(TRANSFORM_SIZE);
  transform.set(matrix.subarray(12, 15), TRANSLATION);
  transform.set(rotationOf(completed(units)), ROTATION);
  transform.set(scale, SCALE);
  normalize(transform, ROTATION);
  return transform;
}

/** Makes up the axes that a scale of zero has flattened, so that the others keep their directions. */
function completed(units: readonly (Axis | undefined)[]): Axis[] {
  if (units.every((unit) => unit !== undefined)) return [...units];
  const first = Math.max(
    0,
    units.findIndex((unit) => unit !== undefined),
  );
  const [second, third] = [(first + 1) % 3, (first + 2) % 3];
  const axes: Axis[] = [[], [], []];
  axes[first] = units[first] ?? [1, 0, 0];
  const other = units[third] ?? (Math.abs(axes[first][2]) < 0.9 ? [0, 0, 1] : [1, 0, 0]);
  axes[second] = units[second] ?? unit(cross(other, axes[first]));
  axes[third] = units[third] ?? unit(cross(axes[first], axes[second]));
  return axes;
}

/** Solves for the largest component first, as dividing by a small one loses digits. */
function rotationOf([x, y, z]: readonly Axis[]): number[] {
  const trace = x[0] + y[1] + z[2];
  if (trace > 0) return [1 + trace, y[2] - z[1], z[0] - x[2], x[1] - y[0]];
  if (x[0] >= y[1] && x[0] >= z[2]) return [y[2] - z[1], 1 + x[0] - y[1] - z[2], x[1] + y[0], z[0] + x[2]];
  if (y[1] >= z[2]) return [z[0] - x[2], x[1] + y[0], 1 + y[1] - x[0] - z[2], y[2] + z[1]];
  return [x[1] - y[0], z[0] + x[2], y[2] + z[1], 1 + z[2] - x[0] - y[1]];
}

function cross(a: Axis, b: Axis): Axis {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

function inner(a: Axis, b: Axis): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

function lengthOf(axis: Axis): number {
  return Math.sqrt(inner(axis, axis));
}

function unit(axis: Axis): Axis {
  const length = lengthOf(axis);
  return axis.map((value) => value / length);
}
