import type { TextEdit } from '../format/span';
import * as Char from '../format/text/char';
import { isLineBreak } from '../format/text/scanner';
import type { Lead } from './tokens';

export interface Style {
  readonly indentation: string;
  readonly lineEnd: string;
}

/** Indentation stops growing here, so that a deep file does not grow with the square of its depth. */
const MOST_LEVELS = 100;

/** Is given the tokens of a text in order, and decides on the white space before each. */
export class Spacer {
  readonly edits: TextEdit[] = [];
  /** A line end and the indentation after it, for each depth. */
  private readonly newLines: readonly string[];
  private followsComment = false;
  private followsOpening = false;

  /** @param at Where the last token before those to come ends. */
  constructor(
    private readonly text: string,
    private readonly style: Style,
    private at: number,
  ) {
    const { lineEnd, indentation } = style;
    this.newLines = Array.from({ length: MOST_LEVELS + 1 }, (_, depth) => lineEnd + indentation.repeat(depth));
  }

  add(start: number, end: number, lead: Lead, depth: number): void {
    const breaks = this.countBreaksBefore(start);
    const mayBreak = lead === 'free' || lead === 'comment';
    const sign = end - start === 1 ? this.text.charCodeAt(start) : 0;
    if (lead === 'line' || lead === 'padded' || this.followsComment || (mayBreak && breaks > 0)) {
      const keepsBlankLine = breaks > 1 && !this.followsOpening && sign !== Char.CloseBrace;
      const newLine = this.newLines[Math.min(depth, MOST_LEVELS)] + (lead === 'padded' ? ' ' : '');
      this.write(start, keepsBlankLine ? this.style.lineEnd + newLine : newLine);
    } else {
      this.write(start, lead === 'space' || lead === 'comment' || (lead === 'free' && start > this.at) ? ' ' : '');
    }
    this.at = end;
    this.followsComment = lead === 'comment';
    this.followsOpening = sign === Char.OpenBrace;
  }

  /** Nothing may follow the end-of-file mark of DOS, or padding. */
  endFile(): void {
    if (this.text[this.at - 1] > ' ') this.write(this.text.length, this.style.lineEnd);
  }

  private countBreaksBefore(end: number): number {
    const { text } = this;
    let breaks = 0;
    for (let at = this.at; at < end; at++) {
      if (isLineBreak(text.charCodeAt(at)) && !text.startsWith('\r\n', at)) breaks++;
    }
    return breaks;
  }

  private write(end: number, text: string): void {
    const isWritten = end - this.at === text.length && (text === '' || this.text.startsWith(text, this.at));
    if (!isWritten) this.edits.push({ start: this.at, end, text });
  }
}
