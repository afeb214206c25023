// After an edit in a giant object, the blocks of values that it has not touched are copied rather than read again.
import type { ObjectPiece } from '../piece';
import type { Span } from '../span';
import type { TemplateScope } from '../template';
import { BLOCK } from '../values/block';
import type { RunBuilder } from '../values/run';
import type { Scanner } from './scanner';
import { scanBlock, scanValues } from './value-scan';

/** A piece as it was before an edit, and the span of its text outside which all is still the same. */
export interface Revision extends Span {
  readonly piece: ObjectPiece;
  /** How much longer the edit has made that span. */
  readonly growth: number;
}

/** More than a plain block looks at of the text around it. */
const MARGIN = 8;

/** As `scanValues`, with the same values, for a piece that starts the scanner's text. */
export function rescanValues(scanner: Scanner, scope: TemplateScope, run: RunBuilder, revision: Revision): void {
  const { writing } = revision.piece;
  if (writing?.giant) {
    const { blocks, run: old } = writing.giant;
    run.reserve(old.numbers.length + 2 * BLOCK);
    // The last is always read, for it decides where the values end.
    for (const [index, next] of blocks.slice(1).entries()) {
      const block = blocks[index];
      const shift = block.isPlain ? shiftOf({ start: block.start, end: next.start }, revision) : undefined;
      if (shift === undefined) continue;
      const start = block.start + shift;
      while (scanner.at < start) if (!scanBlock(scanner, scope, run, start)) return;
      // A comment or a string that the edit has opened may have run into the block.
      if (scanner.at > start) continue;
      run.blocks.push({ start, first: run.length, isPlain: true });
      const range = [block.first, next.first] as const;
      run.append(old.numbers.subarray(...range), old.kinds.subarray(...range), writing.gaps.subarray(...range));
      scanner.at = next.start + shift;
    }
  }
  scanValues(scanner, scope, run);
}

/** How far an edit has moved a stretch of text. None if it comes too near. */
function shiftOf({ start, end }: Span, edit: Revision): number | undefined {
  if (end + MARGIN <= edit.start) return 0;
  return edit.end + MARGIN <= start ? edit.growth : undefined;
}
