import { lastAtMost } from '../../search';
import { Offsets } from '../offsets';
import type { Span } from '../span';
import { TemplateScope } from '../template';
import type { Block } from '../values/block';
import { RunBuilder } from '../values/run';
import type { Sliceable } from './rope';
import { Scanner } from './scanner';
import { scanBlock } from './value-scan';

const NO_TEMPLATES = new TemplateScope();
const unwanted = new RunBuilder();
const found = new Offsets();

/** Where the values of an object stand in its text. Nothing stores this; a block is scanned again when asked for. */
export class ValueLayout {
  /** Of each block, its offset and the index of its first value. */
  private readonly starts: number[];
  private readonly firsts: number[];
  /** For each block that has been scanned, the start and the end of each of its values, counted from its own start. */
  private readonly bounds: (Uint32Array | undefined)[];

  /**
   * @param text Must end where the values end.
   * @param blocks Those of the piece's `writing`. Without them, all is scanned at once.
   */
  constructor(
    private readonly text: Sliceable,
    valuesStart: number,
    private readonly blocks: readonly Block[] = [],
  ) {
    this.starts = blocks.map(({ start }) => start);
    this.firsts = blocks.map(({ first }) => first);
    this.bounds = blocks.map(() => undefined);
    if (blocks.length === 0) this.scanAll(valuesStart);
  }

  get length(): number {
    const last = this.firsts.length - 1;
    return this.firsts[last] + this.boundsIn(last).length / 2;
  }

  has(index: number): boolean {
    return index >= 0 && (index < this.firsts[this.firsts.length - 1] || index < this.length);
  }

  /** From the value `first` to the value `last`, both included. */
  span(first: number, last = first): Span {
    return { start: this.bound(first, 0), end: this.bound(last, 1) };
  }

  /** The last value that starts at or before `offset`, or -1. */
  indexBefore(offset: number): number {
    const block = Math.max(0, lastAtMost(this.starts, offset));
    return this.firsts[block] + (lastAtMost(this.boundsIn(block), offset - this.starts[block]) >> 1);
  }

  private bound(index: number, side: 0 | 1): number {
    const block = Math.max(0, lastAtMost(this.firsts, index));
    return this.starts[block] + this.boundsIn(block)[(index - this.firsts[block]) * 2 + side];
  }

  private boundsIn(block: number): Uint32Array {
    const known = this.bounds[block];
    if (known) return known;
    const { start, lookahead } = this.blocks[block];
    const end = this.starts.at(block + 1) ?? this.text.length;
    scanBounds(new Scanner(this.text.slice(start, end + lookahead)), end - start);
    return (this.bounds[block] = found.take());
  }

  private scanAll(valuesStart: number): void {
    for (let start = valuesStart, first = 0, hasMore = true; hasMore; first += unwanted.length) {
      const scanner = new Scanner(this.text.slice(start));
      this.starts.push(start);
      this.firsts.push(first);
      hasMore = scanBounds(scanner);
      start += scanner.at;
      this.bounds.push(found.take());
    }
  }
}

/** Leaves those of one block in `found`, and tells whether another follows. */
function scanBounds(scanner: Scanner, end?: number): boolean {
  unwanted.clear();
  return scanBlock(scanner, NO_TEMPLATES, unwanted, end, found);
}
