// Quaternions are w, x, y, z. Each argument is an array and an offset into it, so that playing allocates nothing.
// `out` may be one of the inputs.
import { type Cell, createCell } from './cell';

/** Closer than this, the sines of a slerp lose their digits and a straight line is as good. */
const NEARLY_PARALLEL = 1 - 1e-9;
/** Below this dot product, the short arc leads to the negative. Rounding must not decide the way of a half turn. */
export const PAST_HALF_TURN = -1e-14;

function setIdentityRotation(out: Float64Array, o: number): void {
  out[o] = 1;
  out[o + 1] = out[o + 2] = out[o + 3] = 0;
}

export function dot(a: Float64Array, i: number, b: Float64Array, j: number): number {
  return a[i] * b[j] + a[i + 1] * b[j + 1] + a[i + 2] * b[j + 2] + a[i + 3] * b[j + 3];
}

/** A quaternion without length becomes no rotation. */
export function normalize(q: Float64Array, o: number): void {
  const w = q[o];
  const x = q[o + 1];
  const y = q[o + 2];
  const z = q[o + 3];
  const length = Math.sqrt(w * w + x * x + y * y + z * z);
  if (!(length > 0 && length < Infinity)) {
    setIdentityRotation(q, o);
    return;
  }
  q[o] = w / length;
  q[o + 1] = x / length;
  q[o + 2] = y / length;
  q[o + 3] = z / length;
}

export function conjugate(out: Float64Array, o: number, q: Float64Array, i: number): void {
  out[o] = q[i];
  out[o + 1] = -q[i + 1];
  out[o + 2] = -q[i + 2];
  out[o + 3] = -q[i + 3];
}

export function multiplyRotations(
  out: Float64Array,
  o: number,
  a: Float64Array,
  i: number,
  b: Float64Array,
  j: number,
): void {
  const w = a[i] * b[j] - a[i + 1] * b[j + 1] - a[i + 2] * b[j + 2] - a[i + 3] * b[j + 3];
  const x = a[i] * b[j + 1] + a[i + 1] * b[j] + a[i + 2] * b[j + 3] - a[i + 3] * b[j + 2];
  const y = a[i] * b[j + 2] - a[i + 1] * b[j + 3] + a[i + 2] * b[j] + a[i + 3] * b[j + 1];
  const z = a[i] * b[j + 3] + a[i + 1] * b[j + 2] - a[i + 2] * b[j + 1] + a[i + 3] * b[j];
  out[o] = w;
  out[o + 1] = x;
  out[o + 2] = y;
  out[o + 3] = z;
}

/**
 * How to get from one rotation to another: at a steady speed or along a normalised line, both by the short arc, or
 * along a normalised line with the signs as they are, as Direct3D does.
 */
export type RotationMode = 'spherical' | 'linear' | 'direct3d';

/** Splines also need a steady speed with the signs as they are. */
type Arc = RotationMode | 'signed-spherical';

const givenShare = createCell();

/** The rotation `share` of the way from `a` to `b`. */
export function interpolateRotation(
  out: Float64Array,
  o: number,
  a: Float64Array,
  i: number,
  b: Float64Array,
  j: number,
  share: number,
  mode: Arc,
): void {
  givenShare[0] = share;
  interpolateRotationBy(out, o, a, i, b, j, givenShare, mode);
}

export function interpolateRotationBy(
  out: Float64Array,
  o: number,
  a: Float64Array,
  i: number,
  b: Float64Array,
  j: number,
  share: Cell,
  mode: Arc,
): void {
  const product = dot(a, i, b, j);
  const sign = product < PAST_HALF_TURN && (mode === 'spherical' || mode === 'linear') ? -1 : 1;
  let ofA = 1 - share[0];
  let ofB = share[0];
  if ((mode === 'spherical' || mode === 'signed-spherical') && Math.abs(product) < NEARLY_PARALLEL) {
    const angle = Math.acos(product * sign);
    ofA = Math.sin(ofA * angle);
    ofB = Math.sin(ofB * angle);
  }
  ofB *= sign;
  out[o] = a[i] * ofA + b[j] * ofB;
  out[o + 1] = a[i + 1] * ofA + b[j + 1] * ofB;
  out[o + 2] = a[i + 2] * ofA + b[j + 2] * ofB;
  out[o + 3] = a[i + 3] * ofA + b[j + 3] * ofB;
  normalize(out, o);
}
