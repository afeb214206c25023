// The memory that a loop over numbers works in. It is given text there, and leaves there what it has found.
import { BLOCK } from '../../values/block';

/** One page of WebAssembly. */
export const TRAY_BYTES = 2 ** 16;

/** Up to this many digits make an integer that a double holds exactly, so one division rounds correctly. */
export const EXACT_DIGITS = 15;
/** Those of `LEAST_LARGE_NUMBER`. */
export const LARGE_DIGITS = 10;

/** Indexes of `notes`. `Untidiness` is 0 or not, and the last is the index of a value, or `NONE`. */
export const Note = { Count: 0, Untidiness: 1, HasLargeNumber: 2, FirstJoinedZero: 3 } as const;
export const NONE = -1;

/** Where each part starts, in bytes. */
export const Place = {
  Numbers: 0,
  Bounds: 8 * BLOCK,
  PowersOfTen: 16 * BLOCK,
  Notes: 17 * BLOCK,
  Kinds: 18 * BLOCK,
  /** The byte before them is the gap that comes before the first value. */
  Gaps: 20 * BLOCK,
  Text: 21 * BLOCK,
} as const;

interface Found {
  readonly numbers: Float64Array;
  readonly kinds: Uint8Array;
  readonly gaps: Uint8Array;
}

export class Tray {
  readonly numbers: Float64Array;
  /** The start and the end of each value. */
  readonly bounds: Uint32Array;
  readonly powersOfTen: Float64Array;
  readonly notes: Int32Array;
  readonly kinds: Uint8Array;
  /** The gap before each value, and lastly the one after them all. */
  readonly gaps: Uint8Array;
  /** A byte beyond ASCII must follow it, which ends every loop without a test of its own. */
  readonly text: Uint8Array;
  /** By their length, as views take longer to make than a short run takes to read. */
  private readonly heads = new Array<Found | undefined>(BLOCK + 1);

  constructor(buffer = new ArrayBuffer(TRAY_BYTES)) {
    this.numbers = new Float64Array(buffer, Place.Numbers, BLOCK);
    this.bounds = new Uint32Array(buffer, Place.Bounds, 2 * BLOCK);
    this.powersOfTen = new Float64Array(buffer, Place.PowersOfTen, EXACT_DIGITS + 1);
    this.notes = new Int32Array(buffer, Place.Notes, Object.keys(Note).length);
    this.kinds = new Uint8Array(buffer, Place.Kinds, BLOCK);
    this.gaps = new Uint8Array(buffer, Place.Gaps - 1, BLOCK + 1);
    this.text = new Uint8Array(buffer, Place.Text);
    for (let power = 0, value = 1; power <= EXACT_DIGITS; power++, value *= 10) this.powersOfTen[power] = value;
  }

  /** So many values from the first on, each with the gap after it. */
  head(count: number): Found {
    return (this.heads[count] ??= {
      numbers: this.numbers.subarray(0, count),
      kinds: this.kinds.subarray(0, count),
      gaps: this.gaps.subarray(1, 1 + count),
    });
  }
}

export interface NumberLoop {
  readonly tray: Tray;
  /**
   * Reads numbers such as `12` and `-0.5` with their separators, and gives the offset at which it stopped: before
   * anything else, or before a number that starts after `lastStart` or is one more than `most`.
   * @param gap The `GapCode` of as much of the first gap as lies before `at`.
   * @param origin Is added to the `bounds`.
   */
  readonly scan: (at: number, lastStart: number, most: number, gap: number, origin: number) => number;
}
