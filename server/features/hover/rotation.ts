import { t } from '../../../core/l10n';
import { eulerAnglesOf } from '../../../core/math/euler';
import { rounded } from '../../../core/wording';
import { lines, tuple } from './markdown';

/** Files have six decimals, so a sine below this is noise. */
const NOISE = 1e-5;

export function storageNote(): string {
  return t('Rotations are stored **w first** and **conjugated** (x, y, z change sign). Some tutorials say otherwise.');
}

/** The angle, axis and Euler angles of a unit quaternion w, x, y, z. */
export function describeRotation(rotation: Float64Array): string {
  const { yaw, pitch, roll } = eulerAnglesOf(rotation);
  return lines(
    describeTurn(rotation),
    t('Euler angles: yaw {0}, pitch {1}, roll {2}', degrees(yaw), degrees(pitch), degrees(roll)),
    t('*As in D3DX: first roll about Z, then pitch about X, then yaw about Y.*'),
  );
}

function describeTurn([w, ...vector]: Float64Array): string {
  const sine = Math.hypot(...vector);
  const angle = 2 * Math.atan2(sine, w);
  const axis = tuple(vector, (value) => rounded(value / sine));
  const shown = degrees(angle);
  if (angle <= Math.PI + NOISE)
    return sine < NOISE ? t('Rotation: {0}', shown) : t('Rotation: {0} about the axis {1}', shown, axis);
  // The sign of a key decides which way Direct3D turns, so an angle past 180° is shown as it is.
  const shortWay = degrees(angle - 2 * Math.PI);
  return sine < NOISE
    ? t('Rotation: {0}, the same pose as {1}', shown, shortWay)
    : t('Rotation: {0} about the axis {1}, the same pose as {2}', shown, axis, shortWay);
}

export function degrees(radians: number): string {
  const shown = rounded((radians * 180) / Math.PI, 2);
  // Noise decides the sign of a half turn.
  return `${shown === '-180' ? '180' : shown}°`;
}
