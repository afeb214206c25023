import { t } from '../../l10n';
import { MOST_PARTS, TooManyParts } from '../limits';
import type { Fault, FaultCode, Oddity } from '../piece';
import { liesIn, type Span } from '../span';
import * as Char from './char';

/** A comment opens with two characters, so that is how far any decision looks ahead at the least. */
const PEEK = 2;
const GUID = /<[ \t]*([\da-f-]{1,40})[ \t]*>/iy;
const LONGEST_GUID = 64;
const FIRST_NON_ASCII = 0x80;

export function isLineBreak(char: number): boolean {
  return char === Char.LineFeed || char === Char.Return;
}

export function isSeparator(char: number): boolean {
  return char === Char.Semicolon || char === Char.Comma;
}

/** Spaces from web pages and Japanese keyboards, and the byte order mark of a file that was appended to another. */
export function isFalseSpace(char: number): boolean {
  return char === 0xa0 || char === 0x3000 || char === 0xfeff;
}

/** The letters of ASCII and the few characters around them, such as `_`. */
function isSurelyInWord(char: number): boolean {
  return char > Char.Less && char < Char.OpenBrace;
}

/** A cursor over text that knows its comments, words and GUIDs. */
export class Scanner {
  private static made = 0;
  /** Tells scanners apart, without keeping their text alive. */
  readonly id = Scanner.made++;
  /** Spans count from the start of `text`. */
  faults: Fault[] = [];
  /** How much of `MOST_PARTS` the current piece has used. */
  parts = 0;
  private furthest = 0;

  constructor(
    readonly text: string,
    public at = 0,
  ) {}

  /** The end of the text that has had a say in what was read. */
  get reach(): number {
    return Math.max(this.furthest, this.at) + PEEK;
  }

  /** Whether something beyond the cursor has been looked at, other than to see if a comment opens. */
  get isAhead(): boolean {
    return this.furthest > this.at;
  }

  /** Starts afresh on the next piece. */
  forget(): void {
    if (this.faults.length > 0) this.faults = [];
    this.parts = 0;
    this.furthest = 0;
  }

  spend(parts: number): void {
    this.parts += parts;
    if (this.parts > MOST_PARTS) throw new TooManyParts();
  }

  noteLookedAt(offset: number): void {
    this.furthest = Math.max(this.furthest, offset);
  }

  /** Runs `look` on a copy of this cursor. */
  lookAhead<T>(look: (probe: Scanner) => T): T {
    const probe = new Scanner(this.text, this.at);
    const result = look(probe);
    this.noteLookedAt(probe.reach);
    return result;
  }

  fault(code: FaultCode, { start, end }: Span, message: string): void {
    this.noteFault({ code, start, end, message });
  }

  oddity(oddity: Oddity, { start, end }: Span, message: string): void {
    this.noteFault({ code: 'text-unexpected', start, end, message, oddity });
  }

  noteFault(fault: Fault): void {
    this.spend(1);
    this.faults.push(fault);
  }

  /** A false space within a name is a fault of the name, which is mended together with its uses. */
  forgiveSpacesIn(name: Span): void {
    if (this.faults.length === 0) return;
    this.faults = this.faults.filter((fault) => fault.oddity !== 'false-space' || !liesIn(fault, name));
  }

  peek(offset = this.at): number {
    return offset < this.text.length ? this.text.charCodeAt(offset) : Char.End;
  }

  take(char: number): boolean {
    if (this.peek() !== char) return false;
    this.at++;
    return true;
  }

  slice({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  /** Skips white space and comments, and tells whether a line ended among them. */
  skipTrivia(): boolean {
    const { text } = this;
    let lineEnded = false;
    while (this.at < text.length) {
      const char = text.charCodeAt(this.at);
      if (char <= Char.Space) {
        lineEnded ||= char === Char.LineFeed || char === Char.Return;
        this.at++;
      } else if (char > Char.Slash && char < FIRST_NON_ASCII) break;
      else if (this.startsComment(this.at)) this.skipComment();
      else if (isFalseSpace(char)) this.skipFalseSpaces();
      else break;
    }
    return lineEnded;
  }

  skipSeparators(): void {
    for (this.skipTrivia(); isSeparator(this.peek()); this.skipTrivia()) this.at++;
  }

  startsComment(offset: number): boolean {
    const char = this.peek(offset);
    if (char !== Char.Slash) return char === Char.Hash;
    const next = this.peek(offset + 1);
    return next === Char.Slash || next === Char.Star;
  }

  endsWord(offset: number): boolean {
    const char = this.peek(offset);
    if (char <= Char.Space || isSeparator(char) || char === Char.Quote || char === Char.Less) return true;
    if (char === Char.OpenBrace || char === Char.CloseBrace) return offset === this.at || !this.mayBeSecondByte(offset);
    return isFalseSpace(char) || this.startsComment(offset);
  }

  /**
   * Whether the character at `offset` may be what is left of a Shift-JIS or GBK one that was decoded as UTF-8. Its
   * first byte has then become U+FFFD, or has joined the byte before it in an accidental character.
   */
  mayBeSecondByte(offset: number): boolean {
    if (this.peek(offset - 1) < FIRST_NON_ASCII) return false;
    return this.peek(offset - 1) === Char.Undecodable || this.peek(offset - 2) === Char.Undecodable;
  }

  /** Reads up to the next white space or punctuation. The span is empty if that is here. */
  word(): Span {
    const start = this.at;
    let end = start;
    while (isSurelyInWord(this.peek(end)) || !this.endsWord(end)) end++;
    this.at = end;
    return { start, end };
  }

  guid(): string | undefined {
    if (this.peek() !== Char.Less) return undefined;
    this.noteLookedAt(this.at + LONGEST_GUID);
    GUID.lastIndex = 0;
    const match = GUID.exec(this.text.slice(this.at, this.at + LONGEST_GUID));
    this.at += match?.[0].length ?? 0;
    return match?.[1].toUpperCase();
  }

  private skipFalseSpaces(): void {
    const start = this.at;
    const code = this.peek().toString(16).toUpperCase().padStart(4, '0');
    while (isFalseSpace(this.peek())) this.at++;
    const message = t(
      'This is the character U+{0}, which loaders do not take for a space. Type an ordinary space instead.',
      code,
    );
    this.oddity('false-space', { start, end: this.at }, message);
  }

  private skipComment(): void {
    const start = this.at;
    if (this.text.startsWith('/*', start)) {
      const close = this.text.indexOf('*/', start + 2);
      this.at = close < 0 ? this.text.length : close + 2;
      const message = t('The format has no /* */ comments. Start each line with // or # instead.');
      this.fault('comment-block', { start, end: start + 2 }, message);
    } else {
      while (this.peek() !== Char.End && !isLineBreak(this.peek())) this.at++;
    }
  }
}
