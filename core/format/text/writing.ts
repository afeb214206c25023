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
/** An exporter writes all its matrices alike, and all keys of one kind, so objects of one block share a `Writing`. */
const latestByLength = new Map<number, Writing>();

/** To be asked before the run is finished. None where there are no values. */
export function writingOf(run: RunBuilder, pieceStart: number): Writing | undefined {
  const { length, blockStarts, firstJoinedZero } = run;
  if (length === 0) return undefined;
  const latest = latestByLength.get(length);
  if (blockStarts.length === 0 && latest && describes(latest, run)) return latest;
  const separators = run.isTidy ? run.separators.slice(0, length) : undefined;
  if (blockStarts.length > 0) {
    const kinds = run.kinds.slice(0, length);
    return { separators, firstJoinedZero, blockStarts: blockStarts.map((start) => start - pieceStart), kinds };
  }
  const writing = { separators, firstJoinedZero, blockStarts: ONE_BLOCK, kinds: undefined };
  latestByLength.set(length, writing);
  return writing;
}

function describes({ separators, firstJoinedZero }: Writing, run: RunBuilder): boolean {
  if (!separators || !run.isTidy || firstJoinedZero !== run.firstJoinedZero) return false;
  const written = run.separators;
  let differences = 0;
  for (let index = 0; index < separators.length; index++) differences |= separators[index] ^ written[index];
  return differences === 0;
}
