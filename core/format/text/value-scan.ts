import type { Offsets } from '../offsets';
import type { ObjectPiece } from '../piece';
import { TemplateScope } from '../template';
import * as ValueKind from '../value-kind';
import { BLOCK } from '../values/block';
import { LEAST_LARGE_NUMBER, RunBuilder } from '../values/run';
import { peekHeading } from './heading';
import { scanPlainNumbers } from './numbers/plain-numbers';
import * as Char from './char';
import { isFalseSpace, Scanner } from './scanner';
import { readString } from './strings';

const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
/** Of the numbers, those that no loader minds. */
const TIDY_NUMBER = /^-?\d+(?:$|\.)/;
const TIDY_FLOAT = /-?\d+\.\d*(?:e[+-]?\d+)?(?=[;, \t\r\n])/iy;
const C_RUNTIME_NAN = /^#(?:QNAN|SNAN|IND|INF)/i;

/** After this many blocks, a run is given room for all that is likely to come, rather than doubled again and again. */
const GIANT_BLOCKS = 64;
/** As in a list of faces, which is the densest part of a mesh. */
const CHARACTERS_PER_VALUE = 4;

/**
 * Reads values up to the next brace or heading.
 * @param bounds If given, receives the start and the end of each value.
 */
export function scanValues(scanner: Scanner, scope: TemplateScope, run: RunBuilder, bounds?: Offsets): void {
  for (let blocks = 1; scanBlock(scanner, scope, run, scanner.text.length, bounds); blocks++) {
    if (blocks === GIANT_BLOCKS) run.reserve(run.length + Math.ceil(lengthUpToBrace(scanner) / CHARACTERS_PER_VALUE));
  }
}

/** The `ValueKind` of each value of an object in text, as it is written there. */
export function writtenKinds({ text, valuesStart, writing }: ObjectPiece): Uint8Array {
  if (writing?.giant) return writing.giant.kinds;
  const run = new RunBuilder();
  scanValues(new Scanner(text, valuesStart), new TemplateScope(), run);
  return run.kept(run.kinds);
}

/**
 * Reads one block of values, and tells whether another starts at the cursor.
 * @param end No value that starts here or later is read.
 */
export function scanBlock(
  scanner: Scanner,
  scope: TemplateScope,
  run: RunBuilder,
  end = scanner.text.length,
  bounds?: Offsets,
): boolean {
  const { at: start, parts } = scanner;
  const { length: first, remarks } = run;
  const hasMore = fillBlock(scanner, scope, run, end, bounds);
  const isPlain = run.remarks === remarks && scanner.parts === parts && !scanner.isAhead;
  // Only a giant keeps its blocks, and that has more than one.
  if (hasMore || run.blocks.length > 0)
    run.blocks.push({ start, first, lookahead: scanner.reach - scanner.at, isPlain });
  return hasMore;
}

function fillBlock(scanner: Scanner, scope: TemplateScope, run: RunBuilder, end: number, bounds?: Offsets): boolean {
  const full = run.length + BLOCK;
  run.reserve(full);
  for (;;) {
    scanPlainNumbers(scanner, run, full, end, bounds);
    const start = scanner.at;
    const char = scanner.peek();
    if (char === Char.End || char === Char.OpenBrace || char === Char.CloseBrace) return false;
    if (scanner.startsComment(start) || isFalseSpace(char)) {
      if (scanner.skipTrivia()) run.noteLineEnd();
      continue;
    }
    if (char > Char.Nine && peekHeading(scanner, scope)) return false;
    if (run.length === full || start >= end) return true;
    if (char === Char.Quote) run.addString(readString(scanner, isAtEndOfBadWord(scanner, run)));
    else if (!scanTidyFloat(scanner, run)) scanUnusualValue(scanner, run);
    bounds?.push(start);
    bounds?.push(scanner.at);
  }
}

function isAtEndOfBadWord(scanner: Scanner, { kinds, length }: RunBuilder): boolean {
  return length > 0 && kinds[length - 1] === ValueKind.Malformed && !scanner.endsWord(scanner.at - 1);
}

function lengthUpToBrace({ text, at }: Scanner): number {
  const [open, close] = ['{', '}'].map((brace) => text.indexOf(brace, at));
  return Math.min(open < 0 ? text.length : open, close < 0 ? text.length : close) - at;
}

/** Some exporters give every float an exponent, or seventeen digits. Such a word needs no weighing up. */
function scanTidyFloat(scanner: Scanner, run: RunBuilder): boolean {
  const { text, at } = scanner;
  TIDY_FLOAT.lastIndex = at;
  const value = TIDY_FLOAT.test(text) ? Number(text.slice(at, TIDY_FLOAT.lastIndex)) : NaN;
  if (!(Math.abs(value) < LEAST_LARGE_NUMBER)) return false;
  run.add(value, ValueKind.Float);
  scanner.at = TIDY_FLOAT.lastIndex;
  return true;
}

/** Passes over a value that is no string, and gives its text. */
export function readWord(scanner: Scanner): string {
  const start = scanner.at;
  // "1.#QNAN0" is one bad number, although "#" would start a comment. A stray "<" opens a word too.
  scanner.take(Char.Less);
  scanner.word();
  if (scanner.peek() === Char.Hash) {
    const end = scanner.at + '#QNAN'.length;
    scanner.noteLookedAt(end);
    if (C_RUNTIME_NAN.test(scanner.slice({ start: scanner.at, end })) && scanner.take(Char.Hash)) scanner.word();
  }
  return scanner.slice({ start, end: scanner.at });
}

/** Numbers in any other form, and whatever is no number at all. */
function scanUnusualValue(scanner: Scanner, run: RunBuilder): void {
  const word = readWord(scanner);
  const value = NUMBER.test(word) ? Number(word) : NaN;
  if (Number.isFinite(value)) {
    run.add(value, /[.e]/i.test(word) ? ValueKind.Float : ValueKind.Integer);
    if (!TIDY_NUMBER.test(word)) run.noteUntidy();
    if (Math.abs(value) >= LEAST_LARGE_NUMBER) run.noteLargeNumber();
  } else {
    run.add(0, ValueKind.Malformed);
    run.noteUntidy();
    scanner.spend(1);
  }
}
