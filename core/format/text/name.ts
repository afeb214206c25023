import type { Span } from '../span';
import * as Char from './char';
import { isLineBreak, type Scanner } from './scanner';

type Brace = typeof Char.OpenBrace | typeof Char.CloseBrace;

/** Names with spaces are illegal but exist. The bound keeps a line of prose from being scanned once per word. */
const MOST_WORDS_IN_NAME = 8;

/**
 * Reads the words up to the end of their line, and the trivia after them.
 *
 * Shift-JIS or GBK that was decoded as UTF-8 leaves the second half of some characters behind as a brace, so words
 * take in such braces. But a real one may follow a misread character too: if `brace`, which must come after the name,
 * is not found there, it is the last one in the name.
 */
export function readName(scanner: Scanner, brace: Brace): Span {
  const start = scanner.at;
  let end = start;
  let doubtful = -1;
  let faultCount = 0;
  for (let words = 0; words < MOST_WORDS_IN_NAME && doubtful < 0 && !scanner.endsWord(scanner.at); words++) {
    const word = scanner.word();
    end = word.end;
    faultCount = scanner.faults.length;
    for (let at = word.start; at < end; at++) if (scanner.peek(at) === brace) doubtful = at;
    if (scanner.skipTrivia()) break;
  }
  const name = { start, end };
  if (doubtful < 0 || (brace === Char.OpenBrace ? opensObject(scanner) : closesReference(scanner, name))) return name;
  scanner.noteLookedAt(scanner.at);
  scanner.at = doubtful;
  scanner.faults.length = faultCount;
  return { start, end: doubtful };
}

const USUAL_REFERENCE = /( ?)([\w.-]{1,256}) ?\}/y;

/** Reads the rest of a reference that is only one plain name, as nearly all are. It leaves any other alone. */
export function takeUsualName(scanner: Scanner): Span | undefined {
  USUAL_REFERENCE.lastIndex = scanner.at;
  const match = USUAL_REFERENCE.exec(scanner.text);
  if (!match) return undefined;
  const start = scanner.at + match[1].length;
  scanner.at = USUAL_REFERENCE.lastIndex;
  return { start, end: start + match[2].length };
}

const LONGEST_QUOTED = 256;
const QUOTED_NAME = new RegExp(`"[^"{}\\r\\n]{1,${LONGEST_QUOTED}}"`, 'y');

/** Reads a name that is written like a string, and the trivia after it, if `brace` comes next. The span has the quotes. */
export function takeQuotedName(scanner: Scanner, brace: Brace): Span | undefined {
  const start = scanner.at;
  if (scanner.peek() !== Char.Quote) return undefined;
  scanner.noteLookedAt(start + LONGEST_QUOTED + '""'.length);
  QUOTED_NAME.lastIndex = start;
  if (!QUOTED_NAME.test(scanner.text)) return undefined;
  const end = QUOTED_NAME.lastIndex;
  const passName = (cursor: Scanner): number => {
    cursor.at = end;
    cursor.skipTrivia();
    return cursor.peek();
  };
  if (scanner.lookAhead(passName) !== brace) return undefined;
  passName(scanner);
  return { start, end };
}

/** The name in `{ name }`, and the trivia after it. */
export function readReferenceName(scanner: Scanner): Span {
  return takeQuotedName(scanner, Char.CloseBrace) ?? readName(scanner, Char.CloseBrace);
}

/** Whether the cursor is at a brace other than that of `{ name }`. */
export function opensObject(scanner: Scanner): boolean {
  return scanner.lookAhead((probe) => {
    if (!probe.take(Char.OpenBrace)) return false;
    if (probe.skipTrivia()) return true;
    const word = probe.word();
    probe.skipTrivia();
    const isClosed = probe.peek() === Char.CloseBrace || probe.peek(word.end - 1) === Char.CloseBrace;
    return word.start === word.end || !isClosed;
  });
}

/** Whether the cursor is at a GUID, or at a brace that is spaced from the name as the opening one is. */
function closesReference(scanner: Scanner, name: Span): boolean {
  if (scanner.peek() === Char.Less) return true;
  if (scanner.peek() !== Char.CloseBrace) return false;
  if (scanner.peek(name.start - 1) === Char.OpenBrace) return scanner.at === name.end;
  return !isLineBreak(scanner.peek(name.end));
}
