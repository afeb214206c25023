// Matrices are 16 numbers as a file writes them, which is column-major for column vectors. Each argument is an array
// and an offset into it, so that playing allocates nothing.

export const MATRIX_SIZE = 16;
export const IDENTITY = Float64Array.of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);

const LARGEST_FLOAT = 3.4e38;

/** Unlike `set` with `subarray`, this makes no view. */
export function copy(out: Float64Array, o: number, from: Float64Array, i: number, length: number): void {
  for (let k = 0; k < length; k++) out[o + k] = from[i + k];
}

/** The matrix that applies `b` and then `a`. `out` may be `b`, but not `a`. */
export function multiply(out: Float64Array, o: number, a: Float64Array, i: number, b: Float64Array, j: number): void {
  for (let column = 0; column < MATRIX_SIZE; column += 4) {
    const x = b[j + column];
    const y = b[j + column + 1];
    const z = b[j + column + 2];
    const w = b[j + column + 3];
    out[o + column] = a[i] * x + a[i + 4] * y + a[i + 8] * z + a[i + 12] * w;
    out[o + column + 1] = a[i + 1] * x + a[i + 5] * y + a[i + 9] * z + a[i + 13] * w;
    out[o + column + 2] = a[i + 2] * x + a[i + 6] * y + a[i + 10] * z + a[i + 14] * w;
    out[o + column + 3] = a[i + 3] * x + a[i + 7] * y + a[i + 11] * z + a[i + 15] * w;
  }
}

/** Keeps a matrix within 32-bit floats, so that absurd numbers stay finite however many are multiplied. */
export function saturate(m: Float64Array, o: number): void {
  for (let k = o; k < o + MATRIX_SIZE; k++) {
    if (Math.abs(m[k]) <= LARGEST_FLOAT) continue;
    m[k] = Number.isNaN(m[k]) ? 0 : Math.sign(m[k]) * LARGEST_FLOAT;
  }
}

/** One coordinate of a transformed point. */
export function transformed(m: Float64Array, i: number, axis: number, x: number, y: number, z: number): number {
  return m[i + axis] * x + m[i + 4 + axis] * y + m[i + 8 + axis] * z + m[i + 12 + axis];
}
