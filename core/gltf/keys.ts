// glTF wants times that start at 0 or later and rise strictly, also when they are rounded to 32 bits.
import { dot, interpolateRotation } from '../math/quaternion';
import type { Channel } from '../scene/scene';
import { type Component, COMPONENTS, finite } from './handedness';

export interface GltfKeys {
  readonly seconds: Float32Array<ArrayBuffer>;
  readonly values: Float32Array<ArrayBuffer>;
}

interface Key {
  readonly tick: number;
  readonly value: Float64Array;
}

/** With a dot product this near to 0, rounding would decide which way round an engine turns. */
const HALF_TURN = 1e-3;
/** As a factor, a step or two down among 32-bit floats. */
const JUST_BEFORE = 1 - 2 ** -23;

/** @param lastTick The keys are made to reach this far, if they end sooner. */
export function gltfKeysOf(channel: Channel, component: Component, ticksPerSecond: number, lastTick: number): GltfKeys {
  const { size, convert } = COMPONENTS[component];
  const written = Array.from(channel.times, (tick, key) => ({
    tick,
    value: channel.values.subarray(key * size, (key + 1) * size),
  }));
  const keys = fromZero(component === 'rotation' ? alongShortArcs(written) : written);
  const last = keys[keys.length - 1];
  if (last.tick < lastTick) keys.push({ tick: lastTick, value: last.value });

  // Two keys at one time are a jump. The last keeps the time, and the one before it moves just ahead of that.
  const seconds = new Float32Array(keys.length);
  const values = new Float32Array(keys.length * size);
  let first = keys.length;
  for (let next = Infinity; first > 0 && next > 0; next = seconds[first]) {
    const { tick, value } = keys[first - 1];
    const time = Math.fround(Math.min(finite(tick / ticksPerSecond), next * JUST_BEFORE));
    if (time === next) break;
    seconds[--first] = time;
    values.set(convert(value, 0), first * size);
  }
  return { seconds: seconds.slice(first), values: values.slice(first * size) };
}

/** Not every engine looks for the short way by itself, so each rotation gets the sign nearer to the one before. */
function alongShortArcs(keys: readonly Key[]): Key[] {
  const result = keys.slice(0, 1);
  let sign = 1;
  for (let index = 1; index < keys.length; index++) {
    const { tick, value } = keys[index];
    const cosine = dot(keys[index - 1].value, 0, value, 0);
    if (cosine < 0) sign = -sign;
    const key = { tick, value: sign < 0 ? value.map((part) => -part) : value };
    const previous = result[result.length - 1];
    if (Math.abs(cosine) < HALF_TURN && tick > previous.tick) {
      result.push(between(previous, key, (previous.tick + tick) / 2));
    }
    result.push(key);
  }
  return result;
}

/** Nothing before 0 ever plays, but it shapes the way to the first key after that. */
function fromZero(keys: Key[]): Key[] {
  const first = keys.findIndex(({ tick }) => tick >= 0);
  if (first === 0) return keys;
  if (first === -1) return [{ ...keys[keys.length - 1], tick: 0 }];
  return [between(keys[first - 1], keys[first], 0), ...keys.slice(first)];
}

function between(from: Key, to: Key, tick: number): Key {
  const share = (tick - from.tick) / (to.tick - from.tick);
  const value = from.value.map((part, i) => part * (1 - share) + to.value[i] * share);
  const isRotation = value.length === COMPONENTS.rotation.size;
  if (isRotation) interpolateRotation(value, 0, from.value, 0, to.value, 0, share, 'spherical');
  return { tick, value };
}
