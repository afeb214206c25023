import { IDENTITY_TRANSFORM, ROTATION, SCALE, TRANSLATION } from '../math/transform';
import { memo } from '../memo';
import type { Channel, Channels } from '../scene/scene';

/**
 * A track's channels as the hot loop wants them: in one shape and one array, as finding an array costs it more than the
 * arithmetic. A channel that never changes, like half of those that exporters write, has one key and no times to search.
 */
export interface Lanes {
  /** The keys of the translation, then of the rotation, then of the scale. */
  readonly values: Float64Array;
  readonly firstRotation: number;
  readonly firstScale: number;
  readonly translationTimes: Float64Array | undefined;
  readonly rotationTimes: Float64Array | undefined;
  readonly scaleTimes: Float64Array | undefined;
  /** Whether no key mirrors or flattens y or z. */
  readonly mirrorsOnlyX: boolean;
}

export const lanesOf = memo((channels: Channels): Lanes => {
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
    translationTimes: translation.times,
    rotationTimes: rotation.times,
    scaleTimes: scale.times,
    mirrorsOnlyX: scale.values.every((value, i) => value > 0 || i % 3 === 0),
  };
});

function laneOf(
  channel: Channel | undefined,
  offset: number,
  size: number,
): { times?: Float64Array; values: Float64Array } {
  if (!channel) return { values: IDENTITY_TRANSFORM.subarray(offset, offset + size) };
  const { values } = channel;
  for (let i = size; i < values.length; i++) if (values[i] !== values[i - size]) return channel;
  return { values: values.subarray(0, size) };
}
