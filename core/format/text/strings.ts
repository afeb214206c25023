import { t } from '../../l10n';
import { partsOfString } from '../limits';
import * as Char from './char';
import { isLineBreak, isSeparator, type Scanner } from './scanner';

/**
 * Reads the string that opens at the cursor. Only `\\` and `\"` count as escapes: any other backslash is far more
 * often a path that its author forgot to double.
 * @param endsWord Whether the quote follows straight on a word that is no number.
 */
export function readString(scanner: Scanner, endsWord = false): string {
  const start = scanner.at;
  const { searched, isClosed } = findClosingQuote(scanner, start + 1);
  scanner.noteLookedAt(searched + 1);
  // A search in vain counts too, as it may be made again from the next quote.
  scanner.spend(partsOfString(searched - start));
  if (isClosed) {
    scanner.at = searched + 1;
    return scanner.text.slice(start + 1, searched).replace(/\\([\\"])/g, '$1');
  }
  // Stop at the punctuation that was meant to follow the string, so that the braces still pair up.
  scanner.at++;
  for (let char = scanner.peek(); !endsUnclosedString(char); char = scanner.peek()) scanner.at++;
  const message =
    endsWord && isSeparator(scanner.peek(start + 1))
      ? t('This quote ends a string that was never opened. Add the opening ".')
      : t('This string is never closed. Add the closing ".');
  scanner.fault('string-unclosed', { start, end: scanner.at }, message);
  return scanner.text.slice(start + 1, scanner.at);
}

function endsUnclosedString(char: number): boolean {
  return char === Char.End || isLineBreak(char) || char === Char.Semicolon || char === Char.CloseBrace;
}

/** A string may span lines, but one that then runs into a brace or into other text has lost its quote. */
function findClosingQuote(scanner: Scanner, from: number): { searched: number; isClosed: boolean } {
  let spansLines = false;
  for (let at = from; ; at++) {
    const char = scanner.peek(at);
    const isBrace = char === Char.OpenBrace || char === Char.CloseBrace;
    if (char === Char.End || (spansLines && isBrace && !scanner.mayBeSecondByte(at)))
      return { searched: at, isClosed: false };
    if (char === Char.Quote) return { searched: at, isClosed: !spansLines || isSeparator(scanner.peek(at + 1)) };
    if (char === Char.Backslash && isEscape(scanner, at)) at++;
    spansLines ||= isLineBreak(char);
    // A quote that is typed among the vertices has all the rest of a mesh before it.
    if (spansLines) at = nextMarkFrom(at + 1, scanner.text) - 1;
  }
}

const MARK = /["\\{}]/g;

function nextMarkFrom(offset: number, text: string): number {
  MARK.lastIndex = offset;
  return MARK.test(text) ? MARK.lastIndex - 1 : text.length;
}

/** In `"dir\";` the quote is meant to close the string. */
function isEscape(scanner: Scanner, backslash: number): boolean {
  const next = scanner.peek(backslash + 1);
  if (next === Char.Quote && scanner.mayBeSecondByte(backslash)) return false;
  return next === Char.Backslash || (next === Char.Quote && !isSeparator(scanner.peek(backslash + 2)));
}
