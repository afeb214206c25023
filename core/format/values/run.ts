import * as ValueKind from '../value-kind';
import type { Block } from './block';
import * as GapCode from './gap-code';
import { Slabs } from './slabs';

/** The values of one object in file order, before any template has been applied to them. */
export interface ValueRun {
  /** A string's entry is its index in `strings`. */
  readonly numbers: Float64Array;
  /** A `ValueKind` for each number. */
  readonly kinds: Uint8Array;
  readonly strings: readonly string[];
}

const INITIAL_CAPACITY = 1024;
/** A longer run is given the buffer itself, rather than being held twice. */
const LONGEST_COPY = 2 ** 18;

const NO_JOINED_ZERO = 2 ** 30 - 1;
/** The first with ten digits. Every type of 32 bits holds all that are nearer to 0. */
export const LEAST_LARGE_NUMBER = 1e9;
export const NO_VALUES: ValueRun = { numbers: new Float64Array(), kinds: new Uint8Array(), strings: [] };

/**
 * Collects one run after another in the same buffers, so that an object only keeps the room that it needs.
 * The fields are open to the hot loop of the text reader, which also notes in them how the values are written.
 */
export class RunBuilder {
  numbers = new Float64Array(INITIAL_CAPACITY);
  kinds = new Uint8Array(INITIAL_CAPACITY);
  /** The `GapCode` of what follows each value. */
  gaps = new Uint8Array(INITIAL_CAPACITY);
  length = 0;
  isTidy = true;
  hasLargeNumber = false;
  firstJoinedZero = NO_JOINED_ZERO;
  /** How often one of the three above has been noted, or a string added. */
  remarks = 0;
  /** With offsets in all of the text that is being read. Empty for a run of one block. */
  blocks: Block[] = [];
  private strings: string[] = [];

  constructor(private readonly slabs = new Slabs()) {}

  add(value: number, kind: number): void {
    if (this.length === this.numbers.length) this.reserve(this.length + 1);
    this.numbers[this.length] = value;
    this.gaps[this.length] = 0;
    this.kinds[this.length++] = kind;
  }

  /** Adds values that are all numbers. */
  append(numbers: Float64Array, kinds: Uint8Array, gaps: Uint8Array): void {
    this.reserve(this.length + numbers.length);
    this.numbers.set(numbers, this.length);
    this.kinds.set(kinds, this.length);
    this.gaps.set(gaps, this.length);
    this.length += numbers.length;
  }

  noteLineEnd(): void {
    if (this.length > 0) this.gaps[this.length - 1] |= GapCode.EndsLine;
  }

  noteUntidy(): void {
    this.isTidy = false;
    this.remarks++;
  }

  noteLargeNumber(): void {
    this.hasLargeNumber = true;
    this.remarks++;
  }

  noteJoinedZero(index: number): void {
    this.firstJoinedZero = Math.min(this.firstJoinedZero, index);
    this.remarks++;
  }

  /** What is not finite is read as 0, so that one bad number cannot spread through a whole pose. */
  addFloat(value: number): void {
    if (Number.isFinite(value)) this.add(value, ValueKind.Float);
    else this.add(0, ValueKind.Malformed);
  }

  addString(text: string): void {
    this.add(this.strings.push(text) - 1, ValueKind.String);
    this.remarks++;
  }

  /** What `kinds` or `gaps` holds of this run, in a form that stays good after `finish`. */
  kept(bytes: Uint8Array): Uint8Array {
    return this.length > LONGEST_COPY ? bytes.subarray(0, this.length) : this.slabs.keepBytes(bytes, this.length);
  }

  /** Hands over what was added. Its `kinds` are only good until the next `add`. */
  finish(): ValueRun {
    const { numbers, kinds, strings, length } = this;
    this.clear();
    if (length === 0) return NO_VALUES;
    const isLong = length > LONGEST_COPY;
    if (isLong) {
      this.numbers = new Float64Array(INITIAL_CAPACITY);
      this.kinds = new Uint8Array(INITIAL_CAPACITY);
      this.gaps = new Uint8Array(INITIAL_CAPACITY);
    }
    return {
      numbers: isLong ? numbers.subarray(0, length) : this.slabs.keepNumbers(numbers, length),
      kinds: kinds.subarray(0, length),
      strings: strings.length > 0 ? strings : NO_VALUES.strings,
    };
  }

  /** As `finish`, for a short run of which only the numbers are wanted. */
  takeNumbers(): Float64Array {
    const numbers = this.slabs.keepNumbers(this.numbers, this.length);
    this.clear();
    return numbers;
  }

  clear(): void {
    if (this.strings.length > 0) this.strings = [];
    if (this.blocks.length > 0) this.blocks = [];
    this.length = this.remarks = 0;
    this.isTidy = true;
    this.hasLargeNumber = false;
    this.firstJoinedZero = NO_JOINED_ZERO;
  }

  /** Makes room for so many values in all. Room that is never written to takes up no memory. */
  reserve(capacity: number): void {
    const { numbers, kinds, gaps, length } = this;
    if (capacity <= numbers.length) return;
    this.numbers = new Float64Array(Math.max(capacity, numbers.length * 2));
    this.numbers.set(numbers.subarray(0, length));
    this.kinds = new Uint8Array(this.numbers.length);
    this.kinds.set(kinds.subarray(0, length));
    this.gaps = new Uint8Array(this.numbers.length);
    this.gaps.set(gaps.subarray(0, length));
  }
}
