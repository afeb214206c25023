import { type Cell, createCell } from '../math/cell';
import { copy } from '../math/matrix';
import { interpolateRotationBy } from '../math/quaternion';
import { IDENTITY_TRANSFORM, ROTATION, SCALE, TRANSLATION } from '../math/transform';
import type { Channel, Channels } from '../scene/scene';
import { cursorOn } from './key-cursor';
import type { Modes } from './mix';
import { rotationSpline, vectorSpline } from './spline';

const givenTick = createCell();
const share = createCell();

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
  const cursor = cursorOn(channel.times);
  const key = cursor.moveTo(tick);
  const ofNext = (share[0] = cursor.share);
  if (ofNext > 0 && modes.interpolation === 'spline') {
    vectorSpline(out, o, channel, key, share);
    return;
  }
  const { values } = channel;
  const from = key * 3;
  const to = ofNext > 0 ? from + 3 : from;
  for (let i = 0; i < 3; i++) out[o + i] = values[from + i] * (1 - ofNext) + values[to + i] * ofNext;
}

function sampleRotation(out: Float64Array, channel: Channel, tick: Cell, modes: Modes): void {
  const { values } = channel;
  const cursor = cursorOn(channel.times);
  const key = cursor.moveTo(tick);
  share[0] = cursor.share;
  const next = share[0] > 0 ? key + 1 : key;
  if (next > key && modes.interpolation === 'spline') rotationSpline(out, ROTATION, channel, key, share);
  else interpolateRotationBy(out, ROTATION, values, key * 4, values, next * 4, share, modes.rotation);
}
