// After an edit in a giant object, the reader is shown its text without the blocks of values that the edit leaves
// alone. Their values are copied in at the cuts.
import { type Piece, pieceOf } from '../piece';
import type { Span, TextEdit } from '../span';
import type { TemplateScope } from '../template';
import { BLOCK, type Block } from '../values/block';
import type { RunBuilder } from '../values/run';
import { asRope } from './excerpts';
import type { Rope } from './rope';
import type { Scanner } from './scanner';
import { scanBlock, scanValues } from './value-scan';
import type { Giant, Writing } from './writing';

/** Text that is left out. Its span is in the edited text. */
interface Cut extends Span {
  /** The blocks in it and the one after them, as they were before the edit. */
  readonly blocks: readonly Block[];
}

/** What was read of an object before it was edited. */
type Original = Pick<Giant, 'numbers' | 'kinds'> & Pick<Writing, 'gaps'>;

/** More than a plain block looks at of the text around it. */
const MARGIN = 8;

export class Abridgement {
  /** What the reader is to be shown. */
  readonly text: string = '';
  /** The blocks of each cut that the reader has stopped at, in their new places. */
  private copied: Block[][] = [];

  private constructor(
    private readonly original: Original,
    private readonly edited: Rope,
    private readonly cuts: readonly Cut[],
  ) {
    for (const [i, { start }] of cuts.entries()) this.text += edited.slice(i > 0 ? cuts[i - 1].end : 0, start);
    this.text += edited.slice(cuts[cuts.length - 1].end);
  }

  /**
   * None if there is nothing to leave out.
   * @param following Gives the text of the further pieces that the edit touches.
   * @param edit Counts from the start of `piece`.
   */
  static of(piece: Piece, following: () => string, edit: TextEdit): Abridgement | undefined {
    if (piece.kind !== 'object' || !piece.writing?.giant) return undefined;
    const { giant, gaps } = piece.writing;
    const cuts = cutsAround(edit, giant.blocks);
    if (cuts.length === 0) return undefined;
    const rope = asRope(piece);
    const edited = rope.edited({ start: rope.length, end: rope.length, text: following() }).edited(edit);
    return new Abridgement({ ...giant, gaps }, edited, cuts);
  }

  /**
   * For once the first piece has been read. False if its values have ended before a cut, or a comment or a string has
   * run into one. What was read is then void.
   */
  get hasHeld(): boolean {
    return this.copied.length === this.cuts.length;
  }

  /** For another try, with only the cuts that have held. */
  shortened(): Abridgement | undefined {
    const cuts = this.cuts.slice(0, this.copied.length);
    return cuts.length > 0 ? new Abridgement(this.original, this.edited, cuts) : undefined;
  }

  /** As `scanValues` would in the whole text, for a scanner whose text starts with ours. */
  scanValues(scanner: Scanner, scope: TemplateScope, run: RunBuilder): void {
    this.copied = [];
    run.reserve(this.original.kinds.length + 2 * BLOCK);
    let omitted = 0;
    for (const cut of this.cuts) {
      const at = cut.start - omitted;
      while (scanner.at < at) if (!scanBlock(scanner, scope, run, at)) return;
      if (scanner.at > at || scanner.isAhead) return;
      this.copied.push(this.copy(cut, run));
      omitted += cut.end - cut.start;
    }
    scanValues(scanner, scope, run);
    // So few values make no giant, and only a giant can be restored.
    if (run.length <= BLOCK) this.copied = [];
  }

  /** The first piece as it is in the whole text, if the cuts have held. */
  restore(piece: Piece): Piece {
    // It has passed a limit, and the whole file is about to be read again.
    if (piece.kind !== 'object' || !piece.writing?.giant) return piece;
    const { writing } = piece;
    const { giant } = piece.writing;
    const read = giant.blocks.map((block) => ({ ...block, start: this.unabridged(block.start) }));
    const blocks = read.concat(...this.copied).sort((a, b) => a.start - b.start);
    const end = this.unabridged(piece.text.length);
    const rope = this.edited.edited({ start: end, end: Infinity, text: piece.text.slice(this.text.length) });
    const faults = piece.faults.map((fault) => ({
      ...fault,
      start: this.unabridged(fault.start),
      end: this.unabridged(fault.end),
    }));
    return pieceOf(
      { ...piece, writing: { ...writing, giant: { ...giant, blocks, rope } } },
      { ...piece, text: rope.whole, faults },
    );
  }

  private copy({ start, blocks }: Cut, run: RunBuilder): Block[] {
    const { numbers, kinds, gaps } = this.original;
    const [head] = blocks;
    const range = [head.first, blocks[blocks.length - 1].first] as const;
    const moved = blocks.slice(0, -1).map((block) => ({
      ...block,
      start: start + block.start - head.start,
      first: run.length + block.first - head.first,
    }));
    run.append(numbers.all.subarray(...range), kinds.subarray(...range), gaps.subarray(...range));
    return moved;
  }

  private unabridged(offset: number): number {
    return this.cuts.reduce((at, { start, end }) => (start <= at ? at + end - start : at), offset);
  }
}

/** A plain block stays on each side of a cut, so that the reader finds there what it would find in the whole text. */
function cutsAround(edit: TextEdit, blocks: readonly Block[]): Cut[] {
  const growth = edit.text.length - (edit.end - edit.start);
  const isLeftAlone = (index: number): boolean =>
    blocks[index].isPlain &&
    (blocks[index + 1].start + MARGIN <= edit.start || edit.end + MARGIN <= blocks[index].start);
  const cuts: Cut[] = [];
  for (let first = 0, end = 0; end < blocks.length; end++) {
    // The last block decides where the values end.
    if (end < blocks.length - 1 && isLeftAlone(end)) continue;
    const inner = blocks.slice(first + 1, end);
    const shift = blocks[first].start < edit.start ? 0 : growth;
    if (inner.length > 1)
      cuts.push({ start: inner[0].start + shift, end: blocks[end - 1].start + shift, blocks: inner });
    first = end + 1;
  }
  return cuts;
}
