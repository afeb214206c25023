// Joining the text of a giant object takes longer than all else that an edit does, so it is kept in strands.
import { lastAtMost } from '../../search';
import type { TextEdit } from '../span';

/** Text of which stretches are asked for. A string is one. */
export interface Sliceable {
  readonly length: number;
  slice(start: number, end?: number): string;
  charAt(offset: number): string;
}

/** Each edit adds up to two. More are joined. */
const MOST_STRANDS = 2000;

export class Rope implements Sliceable {
  /** The engine only joins the strands when this is read. Its length is free. */
  readonly whole: string = '';
  private readonly starts: number[] = [];

  /** @param added How many characters edits have put in since the text was one string. */
  constructor(
    private readonly strands: readonly string[],
    private readonly added = 0,
  ) {
    for (const strand of strands) {
      this.starts.push(this.whole.length);
      this.whole += strand;
    }
  }

  get length(): number {
    return this.whole.length;
  }

  /** Unlike that of a string, a negative offset means the start. */
  slice(start: number, end = this.length): string {
    return this.strandsBetween(start, end).reduce((text, strand) => text + strand, '');
  }

  charAt(offset: number): string {
    return this.slice(offset, offset + 1);
  }

  /** @param edit May reach past the end. */
  edited({ start, end, text }: TextEdit): Rope {
    // A strand keeps all the text alive that it was cut from. So what comes in is a copy, and is counted.
    const strands = [...this.strandsBetween(0, start), structuredClone(text), ...this.strandsBetween(end, this.length)];
    const rope = new Rope(strands.filter(Boolean), this.added + text.length);
    const isWasteful = rope.strands.length > MOST_STRANDS || rope.added > rope.length;
    return isWasteful ? new Rope([structuredClone(rope.whole)]) : rope;
  }

  private strandsBetween(start: number, end: number): string[] {
    const { strands, starts } = this;
    const between: string[] = [];
    for (let i = Math.max(0, lastAtMost(starts, start)); i < strands.length && starts[i] < end; i++) {
      between.push(strands[i].slice(Math.max(0, start - starts[i]), end - starts[i]));
    }
    return between;
  }
}
