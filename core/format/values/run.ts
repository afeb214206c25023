import { ValueKind } from '../template';

/** The values of one object in file order, before any template has been applied to them. */
export interface ValueRun {
  /** A string's entry is its index in `strings`. */
  readonly numbers: Float64Array;
  /** A `ValueKind` for each number. */
  readonly kinds: Uint8Array;
  readonly strings: readonly string[];
}

/** The punctuation after a value. It carries no structure, but shows where the author meant things to end. */
export interface Gap {
  readonly semicolons: number;
  readonly hasComma: boolean;
  readonly endsLine: boolean;
}

const INITIAL_CAPACITY = 1024;
/** A longer run is given the buffer itself, rather than being held twice. */
const LONGEST_COPY = 2 ** 18;

export const NO_JOINED_ZERO = 2 ** 30 - 1;
export const NO_VALUES: ValueRun = { numbers: new Float64Array(), kinds: new Uint8Array(), strings: [] };

/**
 * Collects one run after another in the same buffers, so that an object costs one allocation of its exact size.
 * The fields are open to the hot loop of the text reader, which also notes in them how the values are written.
 */
export class RunBuilder {
  numbers = new Float64Array(INITIAL_CAPACITY);
  kinds = new Uint8Array(INITIAL_CAPACITY);
  separators = new Uint8ClampedArray(INITIAL_CAPACITY);
  length = 0;
  isTidy = true;
  /** Whether no further separator may come before the next value. */
  isGapClosed = true;
  firstJoinedZero = NO_JOINED_ZERO;
  /** As offsets in all of the text that is being read. */
  blockStarts: number[] = [];
  private strings: string[] = [];

  add(value: number, kind: number): void {
    if (this.length === this.numbers.length) this.reserve(this.length + 1);
    this.numbers[this.length] = value;
    this.separators[this.length] = 0;
    this.kinds[this.length++] = kind;
    this.isGapClosed = false;
  }

  noteJoinedZero(index: number): void {
    this.firstJoinedZero = Math.min(this.firstJoinedZero, index);
  }

  /** What is not finite is read as 0, so that one bad number cannot spread through a whole pose. */
  addFloat(value: number): void {
    if (Number.isFinite(value)) this.add(value, ValueKind.Float);
    else this.add(0, ValueKind.Malformed);
  }

  addString(text: string): void {
    this.add(this.strings.push(text) - 1, ValueKind.String);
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
      this.separators = new Uint8ClampedArray(INITIAL_CAPACITY);
    }
    return {
      numbers: isLong ? numbers.subarray(0, length) : numbers.slice(0, length),
      kinds: kinds.subarray(0, length),
      strings: strings.length > 0 ? strings : NO_VALUES.strings,
    };
  }

  clear(): void {
    if (this.strings.length > 0) this.strings = [];
    if (this.blockStarts.length > 0) this.blockStarts = [];
    this.length = 0;
    this.isTidy = this.isGapClosed = true;
    this.firstJoinedZero = NO_JOINED_ZERO;
  }

  /** Makes room for so many values in all. Room that is never written to takes up no memory. */
  reserve(capacity: number): void {
    const { numbers, kinds, separators, length } = this;
    if (capacity <= numbers.length) return;
    this.numbers = new Float64Array(Math.max(capacity, numbers.length * 2));
    this.numbers.set(numbers.subarray(0, length));
    this.kinds = new Uint8Array(this.numbers.length);
    this.kinds.set(kinds.subarray(0, length));
    this.separators = new Uint8ClampedArray(this.numbers.length);
    this.separators.set(separators.subarray(0, length));
  }
}
