// A second pass over the text of values that the reader has found untidy, for what stands between them.
import type { ObjectPiece } from '../../format/piece';
import { shift, type Span } from '../../format/span';
import * as Char from '../../format/text/char';
import { sliceable } from '../../format/text/excerpts';
import type { Sliceable } from '../../format/text/rope';
import { Scanner } from '../../format/text/scanner';
import { readString } from '../../format/text/strings';
import { readWord } from '../../format/text/value-scan';
import { separatorsOf } from '../../format/values/gap';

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
  /** The offset in the piece at which the scanner's text starts. */
  readonly origin: number;
  /** The index of the last value that was passed. */
  value: number;
  /** Whether no further separator may come before the next value. */
  isClosed: boolean;
}

const ODD_NUMBER = /^(?:\.\d+(?:e[+-]?\d+)?|[+-]?\d+e[+-]?\d+)$/i;

/** For an object whose values needed no repair. */
export function gapsOf(piece: ObjectPiece): Gaps {
  const { valuesStart, values, writing } = piece;
  const separators = writing?.giant ? separatorCounts(writing.gaps) : new Uint8ClampedArray(values.length);
  const gaps: Gaps = { separators, joinedZeros: [], bare: [], extra: [], oddNumbers: [] };
  const text = sliceable(piece);
  const blocks = writing?.giant?.blocks ?? [{ start: valuesStart, first: 0, isPlain: false }];
  for (const [index, { start, first, isPlain }] of blocks.entries()) {
    // The reader has counted the separators of a plain block, and found nothing else.
    if (isPlain) continue;
    const next = blocks.at(index + 1);
    separators.fill(0, first, next?.first);
    // One character more tells whether the last comma joins two numbers.
    const end = next?.start ?? text.length;
    scanGaps(
      new Scanner(text.slice(start, end + 1)),
      end - start,
      { origin: start, value: first - 1, isClosed: true },
      gaps,
    );
  }
  for (let index = -1; (index = separators.indexOf(0, index + 1)) >= 0;) note(gaps.bare, index);
  return gaps;
}

export function separatorCounts(codes: Uint8Array): Uint8ClampedArray {
  const counts = new Uint8ClampedArray(codes.length);
  for (let index = 0; index < codes.length; index++) counts[index] = separatorsOf(codes[index]);
  return counts;
}

function scanGaps(scanner: Scanner, end: number, cursor: Cursor, gaps: Gaps): void {
  for (;;) {
    scanPlainNumbers(scanner, end, cursor, gaps);
    if (scanner.at >= end) return;
    if (scanner.startsComment(scanner.at)) scanner.skipTrivia();
    else {
      skipUnusualValue(scanner, cursor.origin, gaps);
      cursor.value++;
      cursor.isClosed = false;
    }
  }
}

/** The hot loop. It stops before a comment, and before a value that is more than digits with a sign and a point. */
function scanPlainNumbers(
  scanner: Scanner,
  limit: number,
  cursor: Cursor,
  { separators, joinedZeros, extra }: Gaps,
): void {
  const { text } = scanner;
  const { length } = text;
  let { at } = scanner;
  let { value, isClosed } = cursor;
  while (at < limit) {
    const first = text.charCodeAt(at);
    if (first <= Char.Space) at++;
    else if (first === Char.Semicolon || first === Char.Comma) {
      if (isClosed) note(extra, cursor.origin + at);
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
export function isDecimalComma(text: Sliceable, end: number): boolean {
  return /^,\d/.test(text.slice(end, end + 2));
}

function skipUnusualValue(scanner: Scanner, origin: number, { oddNumbers }: Gaps): void {
  const start = scanner.at;
  if (scanner.peek() === Char.Quote) readString(scanner);
  else if (ODD_NUMBER.test(readWord(scanner))) note(oddNumbers, shift({ start, end: scanner.at }, origin));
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
