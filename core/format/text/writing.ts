import type { RunBuilder } from '../values/run';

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

const ONE_BLOCK: readonly number[] = [];

/** To be asked before the run is finished. None where there are no values. */
export function writingOf(run: RunBuilder, pieceStart: number): Writing | undefined {
  const { length, blockStarts, firstJoinedZero } = run;
  if (length === 0) return undefined;
  const isLong = blockStarts.length > 0;
  return {
    separators: run.isTidy ? run.separators.slice(0, length) : undefined,
    firstJoinedZero,
    blockStarts: isLong ? blockStarts.map((start) => start - pieceStart) : ONE_BLOCK,
    kinds: isLong ? run.kinds.slice(0, length) : undefined,
  };
}
