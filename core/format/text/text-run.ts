import { RunBuilder } from '../values/run';

/** Values are scanned in blocks of this many, so that a part of a giant object can be found and read by itself. */
export const BLOCK = 1024;

/** How the values of an object are written, as far as the one pass that reads them can tell at no cost. */
export interface Writing {
  /**
   * The number of separators after each value. None unless the text is tidy: no separator comes before the first value
   * or after a comma, and every number is in a form that all loaders know.
   */
  readonly separators: Uint8ClampedArray | undefined;
  /** No value before this one is a zero that a comma joins to the next, as in "0,5". */
  readonly firstJoinedZero: number;
  /** Where each block but the first starts in the piece's text. */
  readonly blockStarts: readonly number[];
  /** The `ValueKind` of each value, if there are several blocks. */
  readonly kinds: Uint8Array | undefined;
}

export const NO_JOINED_ZERO = 2 ** 30 - 1;
const ONE_BLOCK: readonly number[] = [];

/** A run that is read from text. Its fields are open to the hot loop. */
export class TextRunBuilder extends RunBuilder {
  separators = new Uint8ClampedArray(this.numbers.length);
  isTidy = true;
  /** Whether no further separator may come before the next value. */
  isGapClosed = true;
  firstJoinedZero = NO_JOINED_ZERO;
  /** As offsets in all of the text that is being read. */
  readonly blockStarts: number[] = [];

  override add(value: number, kind: number): void {
    super.add(value, kind);
    this.separators[this.length - 1] = 0;
    this.isGapClosed = false;
  }

  override reserve(capacity: number): void {
    super.reserve(capacity);
    if (this.separators.length >= this.numbers.length) return;
    const written = this.separators.subarray(0, this.length);
    this.separators = new Uint8ClampedArray(this.numbers.length);
    this.separators.set(written);
  }

  noteJoinedZero(index: number): void {
    this.firstJoinedZero = Math.min(this.firstJoinedZero, index);
  }

  /** To be asked before `finish`. None where there are no values. */
  writing(pieceStart: number): Writing | undefined {
    const { length, blockStarts } = this;
    if (length === 0) return undefined;
    const isLong = blockStarts.length > 0;
    return {
      separators: this.isTidy ? this.separators.slice(0, length) : undefined,
      firstJoinedZero: this.firstJoinedZero,
      blockStarts: isLong ? blockStarts.map((start) => start - pieceStart) : ONE_BLOCK,
      kinds: isLong ? this.kinds.slice(0, length) : undefined,
    };
  }

  override clear(): void {
    super.clear();
    this.isTidy = this.isGapClosed = true;
    this.firstJoinedZero = NO_JOINED_ZERO;
    if (this.blockStarts.length > 0) this.blockStarts.length = 0;
  }
}
