import type { ObjectPiece } from '../format/piece';
import { copy } from '../math/matrix';
import { conjugate, dot, normalize } from '../math/quaternion';
import { decompose, ROTATION, SCALE, TRANSFORM_SIZE, TRANSLATION } from '../math/transform';
import { memo } from '../memo';
import { KEY_HEAD, keysOf } from './keys';
import type { Channel, Channels } from './scene';

/** The keys of an AnimationKey, ready to play. Keys of the wrong size are left out. */
export const channelsOf = memo((piece: ObjectPiece): Channels => {
  const keys = keysOf(piece);
  const { type } = keys;
  if (!type) return {};
  const { numbers } = piece.values;
  const starts = keys.starts.filter((_, key) => keys.size(key) === type.size);
  if (starts.length === 0) return {};
  if (starts.some((start, i) => i > 0 && numbers[start] < numbers[starts[i - 1]]))
    starts.sort((a, b) => numbers[a] - numbers[b]);
  const times = shared(columnsOf(numbers, starts, 0, 1));

  if (type.name === 'matrix') {
    return decomposed(
      times,
      starts.map((start) => numbers.subarray(start + KEY_HEAD, start + KEY_HEAD + type.size)),
    );
  }
  const channel = { times, values: columnsOf(numbers, starts, KEY_HEAD, type.size) };
  return { [type.name]: type.name === 'rotation' ? unconjugated(channel) : channel };
});

const MOST_REMEMBERED = 16;
const latestByLength = new Map<number, Float64Array>();

/** Exporters sample most channels at the same times. One array for them saves memory, and a search in playing. */
function shared(times: Float64Array): Float64Array {
  const latest = latestByLength.get(times.length);
  if (latest?.every((time, key) => time === times[key])) return latest;
  if (latestByLength.size === MOST_REMEMBERED) latestByLength.clear();
  latestByLength.set(times.length, times);
  return times;
}

/** `size` numbers from each row, of which the first is `from` into it. */
function columnsOf(numbers: Float64Array, rowStarts: readonly number[], from: number, size: number): Float64Array {
  const columns = new Float64Array(rowStarts.length * size);
  for (let row = 0; row < rowStarts.length; row++) copy(columns, row * size, numbers, rowStarts[row] + from, size);
  return columns;
}

function unconjugated(rotation: Channel): Channel {
  const { values } = rotation;
  for (let at = 0; at < values.length; at += 4) {
    conjugate(values, at, values, at);
    normalize(values, at);
  }
  return rotation;
}

function decomposed(times: Float64Array, matrices: readonly Float64Array[]): Channels {
  const transforms = new Float64Array(matrices.length * TRANSFORM_SIZE);
  const starts = matrices.map((_, key) => key * TRANSFORM_SIZE);
  for (const [key, matrix] of matrices.entries()) transforms.set(decompose(matrix), starts[key]);
  const channelOf = (from: number, size: number): Channel => ({
    times,
    values: columnsOf(transforms, starts, from, size),
  });
  const rotation = channelOf(ROTATION, 4);
  // A matrix has no sign to go by, so each rotation takes the one that turns the short way.
  const { values } = rotation;
  for (let at = 4; at < values.length; at += 4) {
    if (dot(values, at - 4, values, at) < 0) for (let i = at; i < at + 4; i++) values[i] = -values[i];
  }
  return {
    translation: channelOf(TRANSLATION, 3),
    rotation,
    scale: channelOf(SCALE, 3),
  };
}
