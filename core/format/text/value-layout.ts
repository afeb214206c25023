import { lastAtMost } from '../../search';
import { Offsets } from '../offsets';
import type { Span } from '../span';
import { TemplateScope } from '../template';
import type { Gap } from '../values/run';
import { RunBuilder } from '../values/run';
import { Char, isLineBreak, Scanner } from './scanner';
import { BLOCK } from './writing';
import { scanBlock } from './value-scan';

const NO_TEMPLATES = new TemplateScope();
const unwanted = new RunBuilder();
const found = new Offsets();

/** Where the values of an object stand in its text. Nothing stores this; a block is scanned again when asked for. */
export class ValueLayout {
  private readonly blockStarts: readonly number[];
  /** For each block that has been scanned, the start and the end of each of its values. */
  private readonly blocks: (Uint32Array | undefined)[];

  /**
   * @param text Must end where the values end.
   * @param blockStarts Those of the piece's `writing`. Without them, all is scanned at once.
   */
  constructor(
    private readonly text: string,
    private readonly valuesStart: number,
    blockStarts?: readonly number[],
  ) {
    this.blocks = blockStarts ? new Array<undefined>(blockStarts.length + 1) : [];
    this.blockStarts = blockStarts ?? this.scanAll();
  }

  get length(): number {
    const last = this.blockStarts.length;
    return last * BLOCK + this.boundsIn(last).length / 2;
  }

  has(index: number): boolean {
    return index >= 0 && (index < this.blockStarts.length * BLOCK || index < this.length);
  }

  /** From the value `first` to the value `last`, both included. */
  span(first: number, last = first): Span {
    return { start: this.bound(first, 0), end: this.bound(last, 1) };
  }

  /** The last value that starts at or before `offset`, or -1. */
  indexBefore(offset: number): number {
    const block = lastAtMost(this.blockStarts, offset) + 1;
    return block * BLOCK + (lastAtMost(this.boundsIn(block), offset) >> 1);
  }

  /** A repair asks this of every value, several times, so the usual characters are passed without a scanner. */
  gapAfter(index: number): Gap {
    const { text } = this;
    const gap = { semicolons: 0, hasComma: false, endsLine: false };
    if (!this.has(index)) return gap;
    for (let at = this.bound(index, 1); at < text.length; at++) {
      const char = text.charCodeAt(at);
      if (char === Char.Semicolon) gap.semicolons++;
      else if (char === Char.Comma) gap.hasComma = true;
      else if (char <= Char.Space) gap.endsLine ||= isLineBreak(char);
      else if (char === Char.Minus || (char >= Char.Zero && char <= Char.Nine)) break;
      else {
        const scanner = new Scanner(text, at);
        if (scanner.skipTrivia()) gap.endsLine = true;
        if (scanner.at === at) break;
        at = scanner.at - 1;
      }
    }
    return gap;
  }

  private bound(index: number, side: 0 | 1): number {
    return this.boundsIn(Math.floor(index / BLOCK))[(index % BLOCK) * 2 + side];
  }

  private boundsIn(block: number): Uint32Array {
    const known = this.blocks[block];
    if (known) return known;
    scanBounds(new Scanner(this.text, block === 0 ? this.valuesStart : this.blockStarts[block - 1]));
    return (this.blocks[block] = found.take());
  }

  private scanAll(): number[] {
    const scanner = new Scanner(this.text, this.valuesStart);
    const blockStarts: number[] = [];
    for (;;) {
      const hasMore = scanBounds(scanner);
      this.blocks.push(found.take());
      if (!hasMore) return blockStarts;
      blockStarts.push(scanner.at);
    }
  }
}

/** Leaves those of one block in `found`, and tells whether another follows. */
function scanBounds(scanner: Scanner): boolean {
  unwanted.clear();
  return scanBlock(scanner, NO_TEMPLATES, unwanted, found);
}
