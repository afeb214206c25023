import type { TextEdit } from '../format/span';
import type { Token } from './tokens';

export interface Style {
  readonly indentation: string;
  readonly lineEnd: string;
}

/** Indentation stops growing here, so that a deep file does not grow with the square of its depth. */
const MOST_LEVELS = 100;
const LINE_BREAK = /\r\n|\r|\n/g;

/** Is given the tokens of a text in order, and decides on the white space before each. */
export class Spacer {
  readonly edits: TextEdit[] = [];
  private followsComment = false;
  private followsOpening = false;

  /** @param at Where the last token before those to come ends. */
  constructor(
    private readonly text: string,
    private readonly style: Style,
    private at: number,
  ) {}

  add({ start, end, lead }: Token, depth: number): void {
    const written = this.text.slice(this.at, start);
    const breaks = written.match(LINE_BREAK)?.length ?? 0;
    const mayBreak = lead === 'free' || lead === 'comment';
    const word = end - start === 1 ? this.text[start] : '';
    if (lead === 'line' || this.followsComment || (mayBreak && breaks > 0)) {
      const keepsBlankLine = breaks > 1 && !this.followsOpening && word !== '}';
      const { lineEnd, indentation } = this.style;
      this.write(start, lineEnd.repeat(keepsBlankLine ? 2 : 1) + indentation.repeat(Math.min(depth, MOST_LEVELS)));
    } else {
      this.write(start, lead === 'space' || lead === 'comment' || (lead === 'free' && written !== '') ? ' ' : '');
    }
    this.at = end;
    this.followsComment = lead === 'comment';
    this.followsOpening = word === '{';
  }

  /** Nothing may follow the end-of-file mark of DOS, or padding. */
  endFile(): void {
    if (this.text[this.at - 1] > ' ') this.write(this.text.length, this.style.lineEnd);
  }

  private write(end: number, text: string): void {
    if (this.text.slice(this.at, end) !== text) this.edits.push({ start: this.at, end, text });
  }
}
