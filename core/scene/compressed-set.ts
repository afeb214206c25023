// A CompressedAnimationSet keeps its keys in a buffer of DWORDs: the number of animations and the offset of a table
// of names, then each animation as the offset of its name, three counts and the keys, and lastly that table.
import { guessCodePage } from '../format/code-page/guess';
import { decodeText, type TextEncoding } from '../format/encoding';
import { numberOf } from '../format/members';
import type { ObjectPiece } from '../format/piece';
import { t, tn } from '../l10n';
import { normalize } from '../math/quaternion';
import { memo } from '../memo';
import { arrayOf, isIndex, usable } from './mesh/arrays';
import { bytesOf } from './mesh/packed';
import type { Channel, Channels } from './scene';

export interface CompressedSet {
  /** 0 where the file's is not a positive number. */
  readonly ticksPerSecond: number;
  /** With a problem, those that could be read all the same. */
  readonly tracks: readonly CompressedTrack[];
  /** The first thing that is wrong with the buffer, as a message. */
  readonly problem?: string;
}

export interface CompressedTrack {
  readonly target: string;
  readonly channels: Channels;
}

// Sizes in bytes. A key is its time and then its values, all floats.
const HEAD_SIZE = 8;
const ANIMATION_HEAD_SIZE = 16;
const VECTOR_KEY_SIZE = 16;
const ROTATION_KEY_SIZE = 20;
/** Any number of animations may point at one name, so its length has to be bounded. */
const LONGEST_NAME = 256;

export const compressedSetOf = memo((piece: ObjectPiece): CompressedSet => {
  const ticksPerSecond = Math.max(0, usable(numberOf(piece, 'TicksPerSec'), 0));
  const reader = new BufferReader(bytesOf(arrayOf(piece, 'CompressedData')), numberOf(piece, 'CompressedBlockSize'));
  const tracks = reader.readTracks();
  return { ticksPerSecond, tracks, problem: reader.problem };
});

class BufferReader {
  problem: string | undefined;
  private readonly size: number;
  private at = HEAD_SIZE;

  constructor(
    private readonly data: DataView,
    declaredSize = 0,
  ) {
    this.size = isIndex(declaredSize, data.byteLength + 1) ? declaredSize : data.byteLength;
    if (this.size === declaredSize) return;
    this.problem = tn(
      this.size,
      'CompressedBlockSize says {1}, but CompressedData holds {0} byte.',
      'CompressedBlockSize says {1}, but CompressedData holds {0} bytes.',
      declaredSize,
    );
  }

  readTracks(): CompressedTrack[] {
    if (this.size < HEAD_SIZE) {
      this.problem ??= tn(
        this.size,
        'CompressedData holds {0} byte, but its header alone takes {1}.',
        'CompressedData holds {0} bytes, but its header alone takes {1}.',
        HEAD_SIZE,
      );
      return [];
    }
    const [count, table] = [0, 4].map((at) => this.data.getUint32(at, true));
    if (table < HEAD_SIZE || table > this.size) {
      this.problem ??= t(
        'CompressedData puts its names at byte {0}, which is not between {1} and {2}.',
        table,
        HEAD_SIZE,
        this.size,
      );
      return [];
    }
    const names = new NameTable(new Uint8Array(this.data.buffer).subarray(table, this.size));
    const tracks: CompressedTrack[] = [];
    for (let index = 0; index < count; index++) {
      if (this.at + ANIMATION_HEAD_SIZE > table) {
        this.problem ??= tn(
          count,
          'CompressedData says it has {0} animation, but it holds {1}.',
          'CompressedData says it has {0} animations, but it holds {1}.',
          index,
        );
        break;
      }
      const [nameOffset, scales, rotations, translations] = [0, 4, 8, 12].map((offset) =>
        this.data.getUint32(this.at + offset, true),
      );
      this.at += ANIMATION_HEAD_SIZE;
      if (this.at + (scales + translations) * VECTOR_KEY_SIZE + rotations * ROTATION_KEY_SIZE > table) {
        this.problem ??= tn(
          scales + rotations + translations,
          'Animation {1} in CompressedData says it has {0} key, but there is no room for so many.',
          'Animation {1} in CompressedData says it has {0} keys, but there is no room for so many.',
          index,
        );
        break;
      }
      const scale = this.readChannel(scales, VECTOR_KEY_SIZE, index);
      const rotation = this.readChannel(rotations, ROTATION_KEY_SIZE, index);
      const translation = this.readChannel(translations, VECTOR_KEY_SIZE, index);
      if (rotation) toStandardRotations(rotation.values);
      const target = names.nameAt(nameOffset);
      if (target === undefined)
        this.problem ??= t('Animation {0} in CompressedData has no name in the name table.', index);
      else tracks.push({ target, channels: { scale, rotation, translation } });
    }
    return tracks;
  }

  /** Leaves out keys that are not all numbers, and puts the others in time order. */
  private readChannel(count: number, keySize: number, animation: number): Channel | undefined {
    const float = (at: number): number => this.data.getFloat32(at, true);
    const keys: number[] = [];
    for (let key = 0; key < count; key++, this.at += keySize) {
      let isFinite = true;
      for (let at = this.at; at < this.at + keySize; at += 4) isFinite &&= Number.isFinite(float(at));
      if (isFinite) keys.push(this.at);
      else this.problem ??= t('Animation {0} in CompressedData has a key that is not a finite number.', animation);
    }
    if (keys.length === 0) return undefined;
    keys.sort((a, b) => float(a) - float(b));
    const width = keySize / 4 - 1;
    const values = new Float64Array(keys.length * width);
    for (const [key, at] of keys.entries()) {
      for (let k = 0; k < width; k++) values[key * width + k] = float(at + 4 + k * 4);
    }
    return { times: Float64Array.from(keys, float), values };
  }
}

/** Names that each end in a NUL. Nothing says in which code page they are, so that is guessed as for a whole file. */
class NameTable {
  private readonly encoding: TextEncoding;

  constructor(private readonly bytes: Uint8Array) {
    this.encoding = guessCodePage(bytes, decodeText);
  }

  nameAt(offset: number): string | undefined {
    const rest = this.bytes.subarray(offset, offset + LONGEST_NAME + 1);
    const end = rest.indexOf(0);
    return end < 0 ? undefined : decodeText(rest.subarray(0, end), this.encoding);
  }
}

/** The buffer has them as x, y, z, w, and conjugated like the keys of an AnimationKey. */
function toStandardRotations(values: Float64Array): void {
  for (let at = 0; at < values.length; at += 4) {
    const w = values[at + 3];
    for (let k = 3; k > 0; k--) values[at + k] = -values[at + k - 1];
    values[at] = w;
    normalize(values, at);
  }
}
