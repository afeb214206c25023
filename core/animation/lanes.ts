import { conjugate, multiplyRotations } from '../math/quaternion';
import { IDENTITY_TRANSFORM, ROTATION, SCALE, TRANSLATION } from '../math/transform';
import { InputsMemo, memo } from '../memo';
import type { Channel, Channels } from '../scene/scene';
import { cursorOn, type KeyCursor } from './key-cursor';

/**
 * A track's channels as the hot loop wants them: in one shape and one array, as finding an array costs it more than the
 * arithmetic. A channel that never changes, like half of those that exporters write, has one key and no cursor.
 */
export interface Lanes {
  /** The keys of the translation, then of the rotation, then of the scale. */
  readonly values: Float64Array;
  readonly firstRotation: number;
  readonly firstScale: number;
  readonly translationCursor: KeyCursor | undefined;
  readonly rotationCursor: KeyCursor | undefined;
  readonly scaleCursor: KeyCursor | undefined;
  /** For keys that cancel out: no rotation, less the reference where the values are differences. */
  readonly fallbackRotation: Float64Array;
}

const NO_ROTATION = IDENTITY_TRANSFORM.subarray(ROTATION, SCALE);
const latestDifferences = new InputsMemo<Lanes | null>();

export const lanesOf = memo((channels: Channels) => layOut(channels, NO_ROTATION));

/**
 * The keys less the transform that they are a difference from. Null if that is flattened, or if its mirroring would
 * have to be taken over from another axis of the keys.
 */
export function differencesOf(channels: Channels, reference: Float64Array): Lanes | null {
  // By its values, as each binding samples a base anew.
  return latestDifferences.get(channels, [...reference], () => {
    const handedness = reference[SCALE] * reference[SCALE + 1] * reference[SCALE + 2];
    return handedness > 0 || (handedness < 0 && mirrorsOnlyX(channels)) ? subtracted(channels, reference) : null;
  });
}

function mirrorsOnlyX({ scale }: Channels): boolean {
  return !scale || scale.values.every((value, i) => value > 0 || i % 3 === 0);
}

function subtracted(channels: Channels, reference: Float64Array): Lanes {
  const inverse = new Float64Array(4);
  conjugate(inverse, 0, reference, ROTATION);
  const lanes = layOut(channels, inverse);
  const { values, firstRotation, firstScale } = lanes;
  for (let at = 0; at < firstRotation; at++) values[at] -= reference[TRANSLATION + (at % 3)];
  for (let at = firstRotation; at < firstScale; at += 4) multiplyRotations(values, at, inverse, 0, values, at);
  for (let at = firstScale; at < values.length; at++) values[at] /= reference[SCALE + ((at - firstScale) % 3)];
  return lanes;
}

function layOut(channels: Channels, fallbackRotation: Float64Array): Lanes {
  const translation = laneOf(channels.translation, TRANSLATION, 3);
  const rotation = laneOf(channels.rotation, ROTATION, 4);
  const scale = laneOf(channels.scale, SCALE, 3);
  const firstRotation = translation.values.length;
  const firstScale = firstRotation + rotation.values.length;
  const values = new Float64Array(firstScale + scale.values.length);
  values.set(translation.values);
  values.set(rotation.values, firstRotation);
  values.set(scale.values, firstScale);
  return {
    values,
    firstRotation,
    firstScale,
    translationCursor: translation.cursor,
    rotationCursor: rotation.cursor,
    scaleCursor: scale.cursor,
    fallbackRotation,
  };
}

function laneOf(
  channel: Channel | undefined,
  offset: number,
  size: number,
): { cursor?: KeyCursor; values: Float64Array } {
  if (!channel) return { values: IDENTITY_TRANSFORM.subarray(offset, offset + size) };
  const { values } = channel;
  for (let i = size; i < values.length; i++) {
    if (values[i] !== values[i - size]) return { values, cursor: cursorOn(channel.times) };
  }
  return { values: values.subarray(0, size) };
}
