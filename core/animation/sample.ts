import { type Cell, createCell } from '../math/cell';
import { copy } from '../math/matrix';
import { interpolateRotationBy } from '../math/quaternion';
import { IDENTITY_TRANSFORM, ROTATION, SCALE, TRANSLATION } from '../math/transform';
import type { Channel, Channels } from '../scene/scene';
import type { Modes } from './mix';
import { rotationSpline, vectorSpline } from './spline';

const givenTick = createCell();
/** How far the tick is on the way to the next key. It is 0 outside the keys, where the nearest one holds. */
const share = createCell();
/** The channels of a set mostly have their keys at the same times, so the key that was found last is tried first. */
let latestKey = 0;

/** Writes the transform that keys give at `tick`. As in Direct3D, a component without keys is the identity. */
export function sample(out: Float64Array, channels: Channels, tick: number, modes: Modes): void {
  givenTick[0] = tick;
  sampleAt(out, channels, givenTick, modes);
}

export function sampleAt(
  out: Float64Array,
  { translation, rotation, scale }: Channels,
  tick: Cell,
  modes: Modes,
): void {
  if (translation) sampleVector(out, TRANSLATION, translation, tick, modes);
  else copy(out, TRANSLATION, IDENTITY_TRANSFORM, TRANSLATION, 3);
  if (rotation) sampleRotation(out, rotation, tick, modes);
  else copy(out, ROTATION, IDENTITY_TRANSFORM, ROTATION, 4);
  if (scale) sampleVector(out, SCALE, scale, tick, modes);
  else copy(out, SCALE, IDENTITY_TRANSFORM, SCALE, 3);
}

function sampleVector(out: Float64Array, o: number, channel: Channel, tick: Cell, modes: Modes): void {
  const key = locate(channel.times, tick);
  const ofNext = share[0];
  if (ofNext > 0 && modes.interpolation === 'spline') {
    vectorSpline(out, o, channel, key, share);
    return;
  }
  const { values } = channel;
  const from = key * 3;
  const to = ofNext > 0 ? from + 3 : from;
  out[o] = values[from] * (1 - ofNext) + values[to] * ofNext;
  out[o + 1] = values[from + 1] * (1 - ofNext) + values[to + 1] * ofNext;
  out[o + 2] = values[from + 2] * (1 - ofNext) + values[to + 2] * ofNext;
}

function sampleRotation(out: Float64Array, channel: Channel, tick: Cell, modes: Modes): void {
  const { times, values } = channel;
  const key = locate(times, tick);
  const next = share[0] > 0 ? key + 1 : key;
  if (next > key && modes.interpolation === 'spline') rotationSpline(out, ROTATION, channel, key, share);
  else interpolateRotationBy(out, ROTATION, values, key * 4, values, next * 4, share, modes.rotation);
}

/** Gives the last key at or before the tick, or else the first, and sets `share`. */
function locate(times: Float64Array, tick: Cell): number {
  const now = tick[0];
  const last = times.length - 1;
  const isLatest = latestKey < last && times[latestKey] <= now && now < times[latestKey + 1];
  const key = isLatest ? latestKey : search(times, tick);
  share[0] = key === last || now <= times[key] ? 0 : (now - times[key]) / (times[key + 1] - times[key]);
  return key;
}

/** Not `lastAtMost`, which meets every kind of list and is slower for it. */
function search(times: Float64Array, tick: Cell): number {
  let key = 0;
  for (let end = times.length; end - key > 1;) {
    const middle = (key + end) >> 1;
    if (times[middle] <= tick[0]) key = middle;
    else end = middle;
  }
  if (times.length > 2) latestKey = key;
  return key;
}
