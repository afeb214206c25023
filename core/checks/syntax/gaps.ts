// A second pass over the text of values that the reader has found untidy, for what stands between them.
import type { ObjectPiece } from '../../format/piece';
import type { Span } from '../../format/span';
import * as Char from '../../format/text/char';
import { Scanner } from '../../format/text/scanner';
import { readString } from '../../format/text/strings';

// Plain constants, because the bundler inlines these but not the properties of an object.

/** More of one slip than this are left for after these have been fixed. */
const MOST_NOTED = 1_000_000;

export interface Gaps {
  /** The number of separators after each value. */
  readonly separators: Uint8ClampedArray;
  /** The values, by index, that have none. */
  readonly bare: number[];
  /** The offsets of separators that stand before the first value, or after a comma. */
  readonly extra: number[];
  /** The zeros, by index, that a comma joins to the next digit, as in "0,5". */
  readonly joinedZeros: number[];
  /** The numbers that start with their point, or have an exponent but no point. */
  readonly oddNumbers: Span[];
}

interface Cursor {
  /** The index of the last value that was passed. */
  value: number;
  /** Whether no further separator may come before the next value. */
  isClosed: boolean;
}

const ODD_NUMBER = /^(?:\.\d+(?:e[+-]?\d+)?|[+-]?\d+e[+-]?\d+)$/i;

/** @param length The number of values as they were written. */
export function gapsOf({ text, valuesStart }: ObjectPiece, length: number): Gaps {
  const gaps: Gaps = {
    separators: new Uint8ClampedArray(length),
    joinedZeros: [],
    bare: [],
    extra: [],
    oddNumbers: [],
  };
  const scanner = new Scanner(text, valuesStart);
  const cursor: Cursor = { value: -1, isClosed: true };
  for (;;) {
    scanPlainNumbers(scanner, cursor, gaps);
    if (scanner.at >= text.length) break;
    if (scanner.startsComment(scanner.at)) scanner.skipTrivia();
    else {
      skipUnusualValue(scanner, gaps);
      cursor.value++;
      cursor.isClosed = false;
    }
  }
  const { separators, bare } = gaps;
  for (let index = 0; index < length; index++) if (separators[index] === 0) note(bare, index);
  return gaps;
}

/** The hot loop. It stops before a comment, and before a value that is more than digits with a sign and a point. */
function scanPlainNumbers(scanner: Scanner, cursor: Cursor, { separators, joinedZeros, extra }: Gaps): void {
  const { text } = scanner;
  const { length } = text;
  let { at } = scanner;
  let { value, isClosed } = cursor;
  while (at < length) {
    const first = text.charCodeAt(at);
    if (first <= Char.Space) at++;
    else if (first === Char.Semicolon || first === Char.Comma) {
      if (isClosed) note(extra, at);
      isClosed ||= first === Char.Comma;
      if (value >= 0) separators[value]++;
      at++;
    } else {
      let end = at;
      let char = first;
      while (char >= Char.Minus && char <= Char.Nine && char !== Char.Slash && ++end < length)
        char = text.charCodeAt(end);
      if (first === Char.Dot || (char !== Char.Comma && char !== Char.Semicolon && char > Char.Space)) break;
      value++;
      const isDigit = end - at === (first === Char.Minus ? 2 : 1);
      if (isDigit && text.charCodeAt(end - 1) === Char.Zero && isDecimalComma(text, end)) note(joinedZeros, value);
      isClosed = false;
      at = end;
    }
  }
  scanner.at = at;
  cursor.value = value;
  cursor.isClosed = isClosed;
}

/** Whether the integer that ends at `end` and the value after it look like one number in continental style. */
export function isDecimalComma(text: string, end: number): boolean {
  return (
    text.charCodeAt(end) === Char.Comma &&
    text.charCodeAt(end + 1) >= Char.Zero &&
    text.charCodeAt(end + 1) <= Char.Nine
  );
}

function skipUnusualValue(scanner: Scanner, { oddNumbers }: Gaps): void {
  const start = scanner.at;
  if (scanner.peek() === Char.Quote) readString(scanner);
  else if (ODD_NUMBER.test(scanner.slice(scanner.word()))) note(oddNumbers, { start, end: scanner.at });
  scanner.at = Math.max(scanner.at, start + 1);
}

function note<Slip>(slips: Slip[], slip: Slip): void {
  if (slips.length < MOST_NOTED) slips.push(slip);
}

/** The offsets of the separators from `from` on, comments aside. */
export function separatorsIn(text: string, from: number, most = Infinity): number[] {
  const scanner = new Scanner(text, from);
  const offsets: number[] = [];
  for (scanner.skipTrivia(); offsets.length < most; scanner.skipTrivia()) {
    if (!scanner.take(Char.Semicolon) && !scanner.take(Char.Comma)) break;
    offsets.push(scanner.at - 1);
  }
  return offsets;
}
