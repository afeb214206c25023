// Keys as a file writes them, and the ways between them and transforms.
import { MATRIX_SIZE } from '../math/matrix';
import { conjugate, dot } from '../math/quaternion';
import { compose, ROTATION, SCALE, TRANSLATION } from '../math/transform';
import type { Channels } from '../scene/scene';

export type Part = 'rotation' | 'scale' | 'translation';
export type KeyKind = Part | 'matrix';

/** In the order of their `keyType`. */
export const PARTS: readonly Part[] = ['rotation', 'scale', 'translation'];

/** Nearer to 0 than this, the dot product of two rotations is half a turn, where rounding decides the way. */
export const HALF_TURN = 0.01;

const PLACES = { rotation: [ROTATION, 4], scale: [SCALE, 3], translation: [TRANSLATION, 3] } as const;

export interface Key {
  readonly time: number;
  /** A rotation is conjugated. */
  readonly values: Float64Array;
  /** The written key that this one is or replaces, whose spelling and comments it keeps. */
  readonly row?: number;
}

/** What an AnimationKey says. It has at least one key. */
export interface Block {
  readonly kind: KeyKind;
  readonly keys: readonly Key[];
}

/** The values of the key that stands for a transform, or for one part of it. */
export function keyValues(kind: KeyKind, transform: Float64Array): Float64Array {
  if (kind === 'matrix') {
    const matrix = new Float64Array(MATRIX_SIZE);
    compose(matrix, 0, transform, 0);
    return matrix;
  }
  const [start, size] = PLACES[kind];
  const values = transform.slice(start, start + size);
  if (kind === 'rotation') conjugate(values, 0, values, 0);
  return values;
}

export function blocksFrom(channels: Channels): Block[] {
  return PARTS.flatMap((kind) => {
    const channel = channels[kind];
    if (!channel) return [];
    const size = PLACES[kind][1];
    const keys = Array.from(channel.times, (time, key) => {
      const values = channel.values.slice(key * size, (key + 1) * size);
      if (kind === 'rotation') conjugate(values, 0, values, 0);
      return { time, values };
    });
    return { kind, keys };
  });
}

/** The same rotation, with the sign from which Direct3D turns the short way to `neighbour`. */
export function signedLike(rotation: Float64Array, neighbour: Float64Array): Float64Array {
  return dot(rotation, 0, neighbour, 0) < 0 ? rotation.map((value) => -value) : rotation;
}

export function largestDifference(a: Float64Array, b: Float64Array): number {
  return a.reduce((most, value, i) => Math.max(most, Math.abs(value - b[i])), 0);
}

/** The keys with one at `time`, which takes the place of any that is there. */
export function withKey(block: Block, time: number, values: Float64Array): Key[] {
  const at = block.keys.findLastIndex((key) => key.time <= time);
  const old = block.keys[at]?.time === time ? block.keys[at] : undefined;
  return withKeyBetween(block, old ? at : at + 1, at + 1, { time, values, row: old?.row });
}

/** The keys with `key` in the place of those from `start` up to `end`. A rotation gets the sign of its neighbours. */
export function withKeyBetween({ kind, keys }: Block, start: number, end: number, key: Key): Key[] {
  const [before, after] = [keys.slice(0, start), keys.slice(end)];
  if (kind !== 'rotation') return [...before, key, ...after];

  const signed = signedLike(key.values, (before.at(-1) ?? after.at(0) ?? keys[0]).values);
  // No sign may suit both neighbours. Negating all that follow keeps their poses, and the turns between them.
  const turnsLongWay = after.length > 0 && dot(after[0].values, 0, signed, 0) < -HALF_TURN;
  const following = turnsLongWay ? after.map((each) => ({ ...each, values: each.values.map((x) => -x) })) : after;
  return [...before, { ...key, values: signed }, ...following];
}
