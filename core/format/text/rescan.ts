// After an edit in a giant object, the blocks of values that it has not touched are copied rather than read again.
import { lastAtMost } from '../../search';
import type { ObjectPiece } from '../piece';
import type { Span } from '../span';
import type { TemplateScope } from '../template';
import { NO_JOINED_ZERO, type RunBuilder } from '../values/run';
import type { Scanner } from './scanner';
import { BLOCK } from './writing';
import { scanBlock, scanValues } from './value-scan';

/** A piece as it was before an edit, and the span of its text outside which all is still the same. */
export interface Revision extends Span {
  readonly piece: ObjectPiece;
  /** How much longer the edit has made that span. */
  readonly growth: number;
}

/** More than one value looks at of the text after it. */
const LOOKAHEAD = 8;

/** As `scanValues`, with the same result, for a piece that starts the scanner's text. */
export function rescanValues(scanner: Scanner, scope: TemplateScope, run: RunBuilder, revision: Revision): void {
  const { piece, start, end, growth } = revision;
  const starts = piece.writing?.blockStarts ?? [];
  // The last two blocks are always read, for they decide where the values end and how far the reader has looked.
  const last = starts.length - 1;
  const before = Math.min(last, lastAtMost(starts, start - LOOKAHEAD) + 1);
  const after = lastAtMost(starts, end + LOOKAHEAD) + 2;
  run.reserve(piece.values.numbers.length + BLOCK);
  if (before > 0 && scanner.at === piece.valuesStart) copyBlocks(piece, before, 0, scanner, run);
  if (after < last) {
    while (run.length < after * BLOCK) if (!scanBlock(scanner, scope, run)) return;
    // A value more or less moves the start of every later block.
    if (scanner.at === starts[after - 1] + growth) copyBlocks(piece, last, growth, scanner, run);
  }
  scanValues(scanner, scope, run);
}

/** Fills the run up to the start of the block `end`, if the old piece has nothing but tidy numbers. */
function copyBlocks(old: ObjectPiece, end: number, growth: number, scanner: Scanner, run: RunBuilder): void {
  const { writing, values, faults } = old;
  if (!writing?.separators || !writing.kinds || values.sources || values.strings.length > 0 || faults.length > 0)
    return;
  const [from, to] = [run.length, end * BLOCK];
  // With the first joined zero gone, there is no telling where the next one is.
  if (writing.firstJoinedZero < from && run.firstJoinedZero === NO_JOINED_ZERO) return;
  if (from <= writing.firstJoinedZero && writing.firstJoinedZero < to) run.noteJoinedZero(writing.firstJoinedZero);
  run.reserve(to);
  run.numbers.set(values.numbers.subarray(from, to), from);
  run.kinds.set(writing.kinds.subarray(from, to), from);
  run.separators.set(writing.separators.subarray(from, to), from);
  run.length = to;
  for (let block = from / BLOCK; block < end; block++) run.blockStarts.push(writing.blockStarts[block] + growth);
  scanner.at = writing.blockStarts[end - 1] + growth;
}
