import { BLOCK, type Block } from '../values/block';
import { LazyNumbers } from '../values/lazy-numbers';
import type { RunBuilder, ValueRun } from '../values/run';
import type { Rope } from './rope';

/**
 * How the values of an object are written, as far as the one pass that reads them can tell at no cost. Only objects
 * with the same skeleton share one.
 */
export interface Writing {
  /** The `GapCode` of what follows each value. */
  readonly gaps: Uint8Array;
  /** No separator comes before the first value or after a comma, and every number is in a form that all loaders know. */
  readonly isTidy: boolean;
  /** Whether some number may be as far from 0 as `LEAST_LARGE_NUMBER`. */
  readonly hasLargeNumber: boolean;
  /** No value before this one is a zero that a comma joins to the next, as in "0,5". */
  readonly firstJoinedZero: number;
  /** None for an object of one block. */
  readonly giant: Giant | undefined;
}

/** What an edit needs in order to read only some of an object's values again. */
export interface Giant {
  /** Their offsets count from the start of the piece. */
  readonly blocks: readonly Block[];
  /** The values as they stand in the text, before any repair. */
  readonly numbers: LazyNumbers;
  readonly kinds: Uint8Array;
  /** Only its identity counts. The versions that differ in nothing but retouched floats share it. */
  readonly skeleton: object;
  /** The text of the piece, once it has been edited. */
  readonly rope?: Rope;
}

/** Hands over the values that `builder` has collected. The `kinds` of the run are only good until its next use. */
export function finishWriting(
  builder: RunBuilder,
  pieceStart: number,
): { run: ValueRun; writing: Writing | undefined } {
  const { length, isTidy, hasLargeNumber, firstJoinedZero } = builder;
  if (length === 0) return { run: builder.finish(), writing: undefined };
  const gaps = builder.kept(builder.gaps);
  if (length <= BLOCK) {
    return { run: builder.finish(), writing: { gaps, isTidy, hasLargeNumber, firstJoinedZero, giant: undefined } };
  }
  const kinds = builder.kept(builder.kinds);
  const blocks = builder.blocks.map(({ start, first, lookahead, isPlain }) => ({
    start: start - pieceStart,
    first,
    lookahead,
    isPlain,
  }));
  const { numbers, strings } = builder.finish();
  const giant = { blocks, numbers: new LazyNumbers(numbers), kinds, skeleton: {} };
  return { run: { numbers, kinds, strings }, writing: { gaps, isTidy, hasLargeNumber, firstJoinedZero, giant } };
}
