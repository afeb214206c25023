// All of a piece that is not white space, and how each part wants to be set off from the one before it.
import { HEADER_LENGTH, MAGIC } from '../format/header';
import type { ObjectPiece, Piece, ReferencePiece } from '../format/piece';
import type { Span } from '../format/span';
import * as Char from '../format/text/char';
import { isLineBreak, Scanner } from '../format/text/scanner';
import { ValueLayout } from '../format/text/value-layout';
import { rowStartsOf } from './rows';

/**
 * `padded` is a new line and a space. `free` is a line break, a space or nothing, as the author chose. A `comment` stays
 * on its line or off it.
 */
export type Lead = 'line' | 'padded' | 'space' | 'none' | 'free' | 'comment';

/** @param isInner Whether the token stands within the braces that its piece opens. */
export type TokenVisitor = (start: number, end: number, lead: Lead, isInner: boolean) => void;

interface Token extends Span {
  readonly lead: Lead;
  readonly isInner: boolean;
}

const TAB = 0x09;
/** Besides separators, what may stand between any two tokens: a comment, or padding such as NULs. */
const FILLER = /((?:\/\/|#)(?:[^\r\n]*[^ \t\r\n])?)|[^ \t\r\n;,#/]+|\//y;

/** For a piece without faults, from whose start the offsets count. A file has millions of values, so none gets an object. */
export function visitTokens(piece: Piece, isOnOneLine: boolean, visit: TokenVisitor): void {
  const { text } = piece;
  let at = 0;
  let isInner = false;
  const visitOwn: TokenVisitor = (start, end, lead, isTokenInner) => {
    visitFillers(text, at, start, isInner, visit);
    visit(start, end, lead, isTokenInner);
    at = end;
  };
  for (const token of ownTokensOf(piece, isOnOneLine)) {
    visitOwn(token.start, token.end, token.lead, token.isInner);
    if (piece.kind === 'object') isInner ||= token.start >= piece.nameSpan.end;
    else if (piece.kind === 'template') isInner = token.isInner || text[token.start] === '{';
  }
  if (piece.kind === 'object') visitValues(piece, isOnOneLine, visitOwn);
  visitFillers(text, at, text.length, isInner, visit);
}

function visitFillers(text: string, start: number, end: number, isInner: boolean, visit: TokenVisitor): void {
  for (let at = start; at < end;) {
    const char = text.charCodeAt(at);
    if (char === Char.Semicolon || char === Char.Comma) {
      visit(at, ++at, 'none', isInner);
    } else if (char === Char.Space || char === TAB || isLineBreak(char)) {
      at++;
    } else {
      FILLER.lastIndex = at;
      const isComment = FILLER.exec(text)?.[1] !== undefined;
      const fillerEnd = Math.min(end, FILLER.lastIndex);
      visit(at, fillerEnd, isComment ? 'comment' : 'free', isInner);
      at = fillerEnd;
    }
  }
}

function ownTokensOf(piece: Piece, isOnOneLine: boolean): Iterable<Token> {
  switch (piece.kind) {
    case 'object':
      return headingTokens(piece, isOnOneLine);
    case 'reference':
      return referenceTokens(piece);
    case 'template':
      return templateTokens(piece.text);
    case 'header':
      return [outer({ start: 0, end: piece.text.indexOf(MAGIC) + HEADER_LENGTH }, 'none')];
    default:
      return [outer({ start: 0, end: 1 }, isOnOneLine ? 'space' : 'line')];
  }
}

function* headingTokens({ text, type, name, nameSpan, guid }: ObjectPiece, isOnOneLine: boolean): Generator<Token> {
  const scanner = new Scanner(text, nameSpan.end);
  yield outer({ start: 0, end: type.length }, 'line');
  if (name) yield outer(nameSpan, 'space');
  yield outer(nextWord(scanner), 'space');
  if (guid !== undefined) yield inner(nextWord(scanner), isOnOneLine ? 'space' : 'line');
}

function visitValues(piece: ObjectPiece, isOnOneLine: boolean, visit: TokenVisitor): void {
  if (piece.template?.members.length === 0) return;
  const layout = new ValueLayout(piece.text, piece.valuesStart);
  const rowStarts = rowStartsOf(piece);
  const rowLead = isOnOneLine ? 'space' : 'line';
  const isPadded = paddingTestFor(piece.text);
  for (let index = 0, { length } = layout; index < length; index++) {
    const { start, end } = layout.span(index);
    const lead = index === 0 || rowStarts[index] === 1 ? rowLead : 'free';
    visit(start, end, isPadded(start) ? 'padded' : lead, true);
  }
}

/** Blender writes a space in place of a sign. At the start of a line, only a line with a sign tells it from indentation. */
function paddingTestFor(text: string): (start: number) => boolean {
  const indentation = /[\r\n]([ \t]*)-/.exec(text)?.[1];
  if (indentation === undefined) return () => false;
  const padded = `${indentation} `;
  return (start) => {
    const lineStart = start - padded.length;
    return isLineBreak(text.charCodeAt(lineStart - 1)) && text.startsWith(padded, lineStart) && text[start] !== '-';
  };
}

function* referenceTokens({ text, name, nameSpan, guid }: ReferencePiece): Generator<Token> {
  const scanner = new Scanner(text, name ? nameSpan.end : 1);
  yield outer({ start: 0, end: 1 }, 'line');
  if (name) yield outer(nameSpan, 'space');
  if (guid !== undefined) yield outer(nextWord(scanner), 'space');
  yield outer(nextWord(scanner), 'space');
}

function* templateTokens(text: string): Generator<Token> {
  const scanner = new Scanner(text);
  yield outer(nextWord(scanner), 'line');
  for (let isOpen = false; !isOpen && scanner.at < text.length;) {
    const word = nextWord(scanner);
    isOpen = text[word.start] === '{';
    yield outer(word, 'space');
  }
  for (let startsLine = true, isFirst = true; scanner.at < text.length; isFirst = false) {
    const word = nextWord(scanner);
    if (text[word.start] === '}') {
      yield outer(word, 'line');
      return;
    }
    yield inner(word, startsLine ? 'line' : 'free');
    scanner.skipTrivia();
    startsLine = scanner.peek() === Char.Semicolon || (isFirst && text[word.start] === '<');
  }
}

/** A GUID, a word or a brace. */
function nextWord(scanner: Scanner): Span {
  scanner.skipSeparators();
  const start = scanner.at;
  if (scanner.guid() === undefined && scanner.word().end === start) scanner.at++;
  return { start, end: scanner.at };
}

function outer({ start, end }: Span, lead: Lead): Token {
  return { start, end, lead, isInner: false };
}

function inner({ start, end }: Span, lead: Lead): Token {
  return { start, end, lead, isInner: true };
}
