import { MATRIX_SIZE } from './matrix';
import { multiplyRotations } from './quaternion';
import { compose, IDENTITY_TRANSFORM, ROTATION } from './transform';

/** Files have six decimals, so a cosine below this is noise. */
const NOISE = 1e-5;

/** In radians, as D3DXMatrixRotationYawPitchRoll takes them: first roll about Z, then pitch about X, then yaw about Y. */
export interface EulerAngles {
  readonly yaw: number;
  readonly pitch: number;
  readonly roll: number;
}

export function eulerAnglesOf(rotation: Float64Array): EulerAngles {
  const transform = IDENTITY_TRANSFORM.slice();
  transform.set(rotation, ROTATION);
  const m = new Float64Array(MATRIX_SIZE);
  compose(m, 0, transform, 0);
  const level = Math.hypot(m[8], m[10]);
  const pitch = Math.atan2(-m[9], level);
  // Looking straight up or down, yaw and roll turn about the same axis. Yaw is given all of it.
  if (level < NOISE) return { yaw: Math.atan2(-m[2], m[0]), pitch, roll: 0 };
  return { yaw: Math.atan2(m[8], m[10]), pitch, roll: Math.atan2(m[1], m[5]) };
}

export function rotationFrom({ yaw, pitch, roll }: EulerAngles): Float64Array {
  const rotation = turnAbout(1, yaw);
  multiplyRotations(rotation, 0, rotation, 0, turnAbout(0, pitch), 0);
  multiplyRotations(rotation, 0, rotation, 0, turnAbout(2, roll), 0);
  return rotation;
}

/** @param axis 0 for x, 1 for y, 2 for z. */
export function turnAbout(axis: number, angle: number): Float64Array {
  const turn = Float64Array.of(Math.cos(angle / 2), 0, 0, 0);
  turn[1 + axis] = Math.sin(angle / 2);
  return turn;
}
