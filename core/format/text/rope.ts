// Joining the text of a giant object takes longer than all else that an edit does, so it is kept in strands.
import { lastAtMost } from '../../search';
import type { Piece } from '../piece';
import type { TextEdit } from '../span';

/** Text of which stretches are asked for. A string is one. */
export interface Sliceable {
  readonly length: number;
  slice(start: number, end?: number): string;
  charAt(offset: number): string;
}

/** Each edit adds up to two. Any more are joined, once. */
const MOST_STRANDS = 2000;

export class Rope implements Sliceable {
  /** The engine only joins the strands when this is read. Its length is free. */
  readonly whole: string = '';
  private readonly starts: number[] = [];

  constructor(private readonly strands: readonly string[]) {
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
    const strands = [...this.strandsBetween(0, start), text, ...this.strandsBetween(end, this.length)].filter(Boolean);
    return new Rope(strands.length > MOST_STRANDS ? [strands.join('')] : strands);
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

/** None but for a giant object that has been edited. */
export function ropeOf(piece: Piece): Rope | undefined {
  return piece.kind === 'object' ? piece.writing?.giant?.rope : undefined;
}

/** In place of `piece.text`, for what runs after each keystroke and needs only a little of it. */
export function sliceable(piece: Piece): Sliceable {
  return ropeOf(piece) ?? piece.text;
}

/** The end of a piece's text, from its last value or before. */
export function endOf(piece: Piece): string {
  const giant = piece.kind === 'object' ? piece.writing?.giant : undefined;
  return giant?.rope?.slice(giant.blocks[giant.blocks.length - 1].start) ?? piece.text;
}
