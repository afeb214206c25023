// What blocks of keys come to between their keys.
import type { Modes } from '../animation/mix';
import { sample } from '../animation/sample';
import { conjugate, dot, normalize } from '../math/quaternion';
import { decompose, TRANSFORM_SIZE } from '../math/transform';
import { memo } from '../memo';
import type { Channel, Channels } from '../scene/scene';
import { type Block, HALF_TURN, type KeyKind, keyValues, largestDifference, PARTS, signedLike } from './keys';

/** As the preview starts. */
const MODES: Modes = { blend: 'average', interpolation: 'linear', rotation: 'spherical' };

/** One part of a transform for each moment, with rotations that turn the short way. */
export function blockOf(kind: KeyKind, times: readonly number[], transforms: readonly Float64Array[]): Block {
  let before: Float64Array = Float64Array.of(1, 0, 0, 0);
  const valuesAt = (key: number): Float64Array => {
    const values = keyValues(kind, transforms[key]);
    return kind === 'rotation' ? (before = signedLike(values, before)) : values;
  };
  return { kind, keys: times.map((time, key) => ({ time, values: valuesAt(key) })) };
}

/** Players take matrices apart, and interpolate the parts. */
export function separated(block: Block): Block[] {
  if (block.kind !== 'matrix') return [block];
  const times = block.keys.map(({ time }) => time);
  const transforms = block.keys.map(({ values }) => decompose(values));
  return PARTS.map((kind) => blockOf(kind, times, transforms));
}

/** The unit quaternion that a rotation key stands for. */
export function rotationOf(values: Float64Array): Float64Array {
  const rotation = new Float64Array(4);
  conjugate(rotation, 0, values, 0);
  normalize(rotation, 0);
  return rotation;
}

function channelOf({ kind, keys }: Block): Channel {
  const rows = keys.map(({ values }) => (kind === 'rotation' ? rotationOf(values) : values));
  return {
    times: Float64Array.from(keys, ({ time }) => time),
    values: Float64Array.from(rows.flatMap((row) => [...row])),
  };
}

const channelsOf = memo((block: Block): Channels =>
  Object.fromEntries(separated(block).map((part) => [part.kind, channelOf(part)])),
);

export function transformAt(blocks: readonly Block[], tick: number): Float64Array {
  const transform = new Float64Array(TRANSFORM_SIZE);
  const channels = blocks.reduce<Channels>((all, block) => ({ ...all, ...channelsOf(block) }), {});
  sample(transform, channels, tick, MODES);
  return transform;
}

/** The values of a key that would change nothing. Before and after all keys, those of the nearest. */
export function valuesAt(block: Block, tick: number): Float64Array {
  const { kind, keys } = block;
  const before = keys.findLast(({ time }) => time <= tick);
  if (!before) return keys[0].values;
  return before.time === tick || before === keys.at(-1) ? before.values : keyValues(kind, transformAt([block], tick));
}

/** How far apart two matrices put the axes, as a share of the length of each. */
export function distortion(a: Float64Array, b: Float64Array): number {
  const shares = [0, 4, 8].map((at) => {
    const [ofA, ofB] = [a.subarray(at, at + 4), b.subarray(at, at + 4)];
    return largestDifference(ofA, ofB) / (Math.max(Math.hypot(...ofA), Math.hypot(...ofB)) || 1);
  });
  return Math.max(...shares);
}

/** How much of a matrix a rotation and a scale cannot hold. */
export function shearOf(matrix: Float64Array): number {
  return distortion(matrix, keyValues('matrix', decompose(matrix)));
}

/** Whether Direct3D turns the long way between some of the keys, where other players take the short one. */
export function turnsLongWay({ kind, keys }: Block): boolean {
  return (
    kind === 'rotation' && keys.some(({ values }, i) => i > 0 && dot(keys[i - 1].values, 0, values, 0) < -HALF_TURN)
  );
}
