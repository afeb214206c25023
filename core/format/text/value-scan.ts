import type { Offsets } from '../offsets';
import { type TemplateScope, ValueKind } from '../template';
import type { RunBuilder } from '../values/run';
import { peekHeading } from './heading';
import { scanPlainNumbers } from './plain-numbers';
import { Char, isFalseSpace, type Scanner } from './scanner';
import { readString } from './strings';
import { BLOCK } from './writing';

const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
/** Of the numbers, those that no loader minds. */
const TIDY_NUMBER = /^-?\d+(?:$|\.)/;
const C_RUNTIME_NAN = /^#(?:QNAN|SNAN|IND|INF)/i;

/** From this length on, a run is given room for all that is likely to come, rather than doubled again and again. */
const GIANT_RUN = 64 * BLOCK;
/** As in a list of faces, which is the densest part of a mesh. */
const CHARACTERS_PER_VALUE = 4;

/**
 * Reads values up to the next brace or heading.
 * @param bounds If given, receives the start and the end of each value.
 */
export function scanValues(scanner: Scanner, scope: TemplateScope, run: RunBuilder, bounds?: Offsets): void {
  while (scanBlock(scanner, scope, run, bounds)) {
    if (run.length === GIANT_RUN) run.reserve(run.length + Math.ceil(lengthUpToBrace(scanner) / CHARACTERS_PER_VALUE));
  }
}

/** Reads one block of values, and tells whether another starts at the cursor. */
export function scanBlock(scanner: Scanner, scope: TemplateScope, run: RunBuilder, bounds?: Offsets): boolean {
  const full = run.length + BLOCK;
  run.reserve(full);
  for (;;) {
    scanPlainNumbers(scanner, run, full, bounds);
    const start = scanner.at;
    const char = scanner.peek();
    if (char === Char.End || char === Char.OpenBrace || char === Char.CloseBrace) return false;
    if (scanner.startsComment(start) || isFalseSpace(char)) {
      scanner.skipTrivia();
      continue;
    }
    if (char > Char.Nine && peekHeading(scanner, scope)) return false;
    if (run.length === full) {
      run.blockStarts.push(start);
      return true;
    }
    if (char === Char.Quote) run.addString(readString(scanner));
    else scanUnusualValue(scanner, run);
    bounds?.push(start);
    bounds?.push(scanner.at);
  }
}

function lengthUpToBrace({ text, at }: Scanner): number {
  const [open, close] = ['{', '}'].map((brace) => text.indexOf(brace, at));
  return Math.min(open < 0 ? text.length : open, close < 0 ? text.length : close) - at;
}

/** Exponents, long fractions, and whatever is no number at all. */
function scanUnusualValue(scanner: Scanner, run: RunBuilder): void {
  const start = scanner.at;
  // "1.#QNAN0" is one bad number, although "#" would start a comment. A stray "<" opens a word too.
  scanner.take(Char.Less);
  scanner.word();
  if (scanner.peek() === Char.Hash) {
    const end = scanner.at + '#QNAN'.length;
    scanner.noteLookedAt(end);
    if (C_RUNTIME_NAN.test(scanner.slice({ start: scanner.at, end })) && scanner.take(Char.Hash)) scanner.word();
  }
  const word = scanner.slice({ start, end: scanner.at });
  const value = NUMBER.test(word) ? Number(word) : NaN;
  if (Number.isFinite(value)) {
    run.add(value, /[.e]/i.test(word) ? ValueKind.Float : ValueKind.Integer);
    run.isTidy &&= TIDY_NUMBER.test(word);
  } else {
    run.add(0, ValueKind.Malformed);
    run.isTidy = false;
    scanner.spend(1);
  }
}
