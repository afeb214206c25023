// Ogre's splines: Catmull-Rom for vectors and squad for rotations. They go by the keys' order, not by their times.
import { type Cell, createCell } from '../math/cell';
import { conjugate, interpolateRotationBy, multiplyRotations } from '../math/quaternion';
import { memo } from '../memo';
import type { Channel } from '../scene/scene';

const inner = new Float64Array(4);
const innerShare = createCell();

/** The value the share in `cell` of the way from `key` to the next. */
export function vectorSpline(out: Float64Array, o: number, channel: Channel, key: number, cell: Cell): void {
  const { values } = channel;
  const share = cell[0];
  const before = neighbour(channel, key, -1) * 3;
  const after = neighbour(channel, key + 1, 1) * 3;
  const ease = share * share * (3 - 2 * share);
  for (let i = 0; i < 3; i++) {
    const from = values[key * 3 + i];
    const to = values[key * 3 + 3 + i];
    const bend = (to - values[before + i]) * (1 - share) - (values[after + i] - from) * share;
    out[o + i] = from + (to - from) * ease + (bend * share * (1 - share)) / 2;
  }
}

export function rotationSpline(out: Float64Array, o: number, channel: Channel, key: number, share: Cell): void {
  const { values } = channel;
  const controls = controlsOf(channel);
  interpolateRotationBy(out, o, values, key * 4, values, key * 4 + 4, share, 'spherical');
  interpolateRotationBy(inner, 0, controls, key * 4, controls, key * 4 + 4, share, 'signed-spherical');
  innerShare[0] = 2 * share[0] * (1 - share[0]);
  interpolateRotationBy(out, o, out, o, inner, 0, innerShare, 'signed-spherical');
}

/** Past an end is the end itself or, if the curve is closed, the key beside the other end. */
function neighbour(channel: Channel, key: number, step: 1 | -1): number {
  const last = channel.times.length - 1;
  if (key + step >= 0 && key + step <= last) return key + step;
  return isClosed(channel) ? last - key + step : key;
}

function isClosed({ times, values }: Channel): boolean {
  const size = values.length / times.length;
  for (let i = 0; i < size; i++) if (values[i] !== values[values.length - size + i]) return false;
  return true;
}

/** For each key, the rotation that makes the curve pass through it smoothly. */
const controlsOf = memo((channel: Channel): Float64Array => {
  const { times, values } = channel;
  const controls = new Float64Array(values.length);
  for (let key = 0; key < times.length; key++) {
    const ahead = logOfTurn(values, key, neighbour(channel, key, 1));
    const behind = logOfTurn(values, key, neighbour(channel, key, -1));
    const pull = exponential(ahead.map((value, i) => -(value + behind[i]) / 4));
    multiplyRotations(controls, key * 4, values, key * 4, pull, 0);
  }
  return controls;
});

/** The axis of the turn from one key to another, times half its angle. */
function logOfTurn(values: Float64Array, from: number, to: number): Float64Array {
  const turn = new Float64Array(4);
  conjugate(turn, 0, values, from * 4);
  multiplyRotations(turn, 0, turn, 0, values, to * 4);
  const sine = Math.hypot(turn[1], turn[2], turn[3]);
  const factor = sine > 1e-9 ? Math.atan2(sine, turn[0]) / sine : 1;
  return turn.subarray(1).map((value) => value * factor);
}

function exponential([x, y, z]: Float64Array): Float64Array {
  const angle = Math.hypot(x, y, z);
  const factor = angle > 0 ? Math.sin(angle) / angle : 1;
  return Float64Array.of(Math.cos(angle), x * factor, y * factor, z * factor);
}
