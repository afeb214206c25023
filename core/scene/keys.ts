import { extentOfMember, startOfMember } from '../format/members';
import type { ObjectPiece } from '../format/piece';
import { skeletonMemo } from '../format/skeleton';
import { countEqual } from '../format/values/alike';

export interface KeyType {
  readonly name: 'rotation' | 'scale' | 'translation' | 'matrix';
  /** The number of values in each key. */
  readonly size: number;
}

/** By `keyType`. Microsoft documents 3 as the matrix type, but Direct3D only knows 4. */
export const KEY_TYPES: readonly KeyType[] = [
  { name: 'rotation', size: 4 },
  { name: 'scale', size: 3 },
  { name: 'translation', size: 3 },
  { name: 'matrix', size: 16 },
  { name: 'matrix', size: 16 },
];

/** A key is its time, its count of values, and then the values. */
export const KEY_HEAD = 2;

/** The keys of an AnimationKey, as written, without their values. Objects with one skeleton share it. */
export class KeyList {
  /** Where `keyType` stands among the object's numbers, and what it is. NaN if it is not there. */
  readonly typeAt: number | undefined;
  readonly code: number;
  /** None if `keyType` is unknown. */
  readonly type: KeyType | undefined;
  /** Where each key starts among the object's numbers. */
  readonly starts: readonly number[];
  readonly length: number;
  /** The number of values in each key, if there are keys and it is the same in all. */
  readonly commonSize: number | undefined;
  /** The times of the first key and the last, or 0. */
  readonly firstTime: number;
  readonly lastTime: number;
  /** Those of the first such object, so only the integers among them hold for all. */
  private readonly numbers: Float64Array;

  constructor(piece: ObjectPiece) {
    this.numbers = piece.values.numbers;
    this.typeAt = startOfMember(piece, 'keyType');
    this.code = this.typeAt === undefined ? NaN : this.numbers[this.typeAt];
    this.type = KEY_TYPES[this.code];
    const { start, end } = extentOfMember(piece, 'keys');
    const size = (this.commonSize = commonSizeOf(this.numbers, start, end));
    this.starts =
      size === undefined ? startsOf(this.numbers, start, end) : sharedStartsOf(this.numbers, start, end, size);
    this.length = this.starts.length;
    this.firstTime = this.length > 0 ? this.time(0) : 0;
    this.lastTime = this.length > 0 ? this.time(this.length - 1) : 0;
  }

  time(key: number): number {
    return this.numbers[this.starts[key]];
  }

  size(key: number): number {
    return this.numbers[this.starts[key] + 1];
  }
}

export const keysOf = skeletonMemo((piece) => new KeyList(piece));

export function valuesOfKey(piece: ObjectPiece, key: number): Float64Array {
  const keys = keysOf(piece);
  const start = keys.starts[key] + KEY_HEAD;
  return piece.values.numbers.subarray(start, start + keys.size(key));
}

const MOST_REMEMBERED = 256;
const LONGEST_REMEMBERED = 4096;
/** By where the last key ends. A set has hundreds of lists of one build, and one array does for them all. */
const latestStarts = new Map<number, readonly number[]>();

function commonSizeOf(numbers: Float64Array, from: number, to: number): number | undefined {
  if (from + KEY_HEAD > to) return undefined;
  const size = numbers[from + 1] | 0;
  const keys = (to - from) / (KEY_HEAD + size);
  const isCommon =
    size >= 0 &&
    size === numbers[from + 1] &&
    countEqual(numbers, from + 1, KEY_HEAD + size, Math.floor(keys)) === keys;
  return isCommon ? size : undefined;
}

function sharedStartsOf(numbers: Float64Array, from: number, to: number, size: number): readonly number[] {
  const latest = latestStarts.get(to);
  if (latest?.[0] === from && latest.length * (KEY_HEAD + size) === to - from) return latest;
  const starts = startsOf(numbers, from, to);
  if (latestStarts.size === MOST_REMEMBERED) latestStarts.clear();
  if (starts.length <= LONGEST_REMEMBERED) latestStarts.set(to, starts);
  return starts;
}

function startsOf(numbers: Float64Array, from: number, to: number): number[] {
  const starts: number[] = [];
  // The counts are only known to be true under the standard template, and a file may declare another.
  for (let at = from; at + KEY_HEAD <= to;) {
    const size = numbers[at + 1];
    if (!Number.isInteger(size) || size < 0 || at + KEY_HEAD + size > to) break;
    starts.push(at);
    // As an integer, so that the engine keeps a list of integers.
    at += KEY_HEAD + (size | 0);
  }
  // A copy has no spare capacity.
  return starts.slice();
}
