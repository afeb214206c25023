// Matrices are 16 numbers as a file writes them, which is column-major for column vectors. Each argument is an array
// and an offset into it, so that playing allocates nothing.

export const MATRIX_SIZE = 16;
export const IDENTITY = Float64Array.of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);

const LARGEST_FLOAT = 3.4e38;

/** Unlike `set` with `subarray`, this makes no view. */
export function copy(out: Float64Array, o: number, from: Float64Array, i: number, length: number): void {
  for (let k = 0; k < length; k++) out[o + k] = from[i + k];
}

/** The matrix that applies `b` and then `a`. `out` may be either. `a` is read once, as each read costs checks. */
export function multiply(out: Float64Array, o: number, a: Float64Array, i: number, b: Float64Array, j: number): void {
  const a0 = a[i];
  const a1 = a[i + 1];
  const a2 = a[i + 2];
  const a3 = a[i + 3];
  const a4 = a[i + 4];
  const a5 = a[i + 5];
  const a6 = a[i + 6];
  const a7 = a[i + 7];
  const a8 = a[i + 8];
  const a9 = a[i + 9];
  const a10 = a[i + 10];
  const a11 = a[i + 11];
  const a12 = a[i + 12];
  const a13 = a[i + 13];
  const a14 = a[i + 14];
  const a15 = a[i + 15];
  for (let column = 0; column < MATRIX_SIZE; column += 4) {
    const x = b[j + column];
    const y = b[j + column + 1];
    const z = b[j + column + 2];
    const w = b[j + column + 3];
    out[o + column] = a0 * x + a4 * y + a8 * z + a12 * w;
    out[o + column + 1] = a1 * x + a5 * y + a9 * z + a13 * w;
    out[o + column + 2] = a2 * x + a6 * y + a10 * z + a14 * w;
    out[o + column + 3] = a3 * x + a7 * y + a11 * z + a15 * w;
  }
}

/**
 * Applies the matrix at `o` in `local` and then that at `parent` in `world`, into the same place in `world`. The first
 * must end in the row 0, 0, 0, 1. Tells whether `saturate` surely has nothing to do, which costs least to find out here.
 */
export function multiplyAffine(world: Float64Array, o: number, parent: number, local: Float64Array): boolean {
  const b0 = local[o];
  const b1 = local[o + 1];
  const b2 = local[o + 2];
  const b4 = local[o + 4];
  const b5 = local[o + 5];
  const b6 = local[o + 6];
  const b8 = local[o + 8];
  const b9 = local[o + 9];
  const b10 = local[o + 10];
  const b12 = local[o + 12];
  const b13 = local[o + 13];
  const b14 = local[o + 14];
  let sum = 0;
  for (let row = 0; row < 4; row++) {
    const x = world[parent + row];
    const y = world[parent + row + 4];
    const z = world[parent + row + 8];
    const first = (world[o + row] = x * b0 + y * b1 + z * b2);
    const second = (world[o + row + 4] = x * b4 + y * b5 + z * b6);
    const third = (world[o + row + 8] = x * b8 + y * b9 + z * b10);
    const fourth = (world[o + row + 12] = x * b12 + y * b13 + z * b14 + world[parent + row + 12]);
    sum += Math.abs(first) + Math.abs(second) + Math.abs(third) + Math.abs(fourth);
  }
  return sum <= LARGEST_FLOAT;
}

/** Keeps a matrix within 32-bit floats, so that absurd numbers stay finite however many are multiplied. */
export function saturate(m: Float64Array, o: number): void {
  // One test for all, as there is hardly ever anything to do.
  let sum = 0;
  for (let k = o; k < o + MATRIX_SIZE; k += 4)
    sum += Math.abs(m[k]) + Math.abs(m[k + 1]) + Math.abs(m[k + 2]) + Math.abs(m[k + 3]);
  if (sum <= LARGEST_FLOAT) return;
  for (let k = o; k < o + MATRIX_SIZE; k++) {
    if (Math.abs(m[k]) <= LARGEST_FLOAT) continue;
    m[k] = Number.isNaN(m[k]) ? 0 : Math.sign(m[k]) * LARGEST_FLOAT;
  }
}

/** One coordinate of a transformed point. */
export function transformed(m: Float64Array, i: number, axis: number, x: number, y: number, z: number): number {
  return m[i + axis] * x + m[i + 4 + axis] * y + m[i + 8 + axis] * z + m[i + 12 + axis];
}
