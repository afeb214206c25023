// All of a piece that is not white space, and how each part wants to be set off from the one before it.
import { HEADER_LENGTH, MAGIC } from '../format/header';
import type { ObjectPiece, Piece, ReferencePiece } from '../format/piece';
import type { Span } from '../format/span';
import { Char, Scanner } from '../format/text/scanner';
import { ValueLayout } from '../format/text/value-layout';
import { rowStartsOf } from './rows';

/** `free` is a line break, a space or nothing, as the author chose. A `comment` stays on its line or off it. */
export type Lead = 'line' | 'space' | 'none' | 'free' | 'comment';

export interface Token extends Span {
  readonly lead: Lead;
  /** Whether it stands within the braces that its piece opens. */
  readonly isInner: boolean;
}

/** What may stand between any two tokens: a comment, a separator, or padding such as NULs. */
const FILLER = /(?:\/\/|#)(?:[^\r\n]*[^ \t\r\n])?|[;,]|[^ \t\r\n;,#/]+|\//g;

/** For a piece without faults. Its spans count from the start of the piece. */
export function* tokensOf(piece: Piece, isOnOneLine: boolean): Generator<Token> {
  let at = 0;
  let isInner = false;
  for (const token of ownTokensOf(piece, isOnOneLine)) {
    yield* fillersIn(piece.text, at, token.start, isInner);
    yield token;
    at = token.end;
    if (piece.kind === 'object') isInner ||= token.start >= piece.nameSpan.end;
    else if (piece.kind === 'template') isInner = token.isInner || piece.text[token.start] === '{';
  }
  yield* fillersIn(piece.text, at, piece.text.length, isInner);
}

function* fillersIn(text: string, start: number, end: number, isInner: boolean): Generator<Token> {
  if (start === end) return;
  for (const { 0: filler, index } of text.slice(start, end).matchAll(FILLER)) {
    yield { start: start + index, end: start + index + filler.length, lead: leadOfFiller(filler), isInner };
  }
}

function leadOfFiller(filler: string): Lead {
  if (filler === ';' || filler === ',') return 'none';
  return filler.startsWith('//') || filler.startsWith('#') ? 'comment' : 'free';
}

function ownTokensOf(piece: Piece, isOnOneLine: boolean): Iterable<Token> {
  switch (piece.kind) {
    case 'object':
      return objectTokens(piece, isOnOneLine);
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

function* objectTokens(piece: ObjectPiece, isOnOneLine: boolean): Generator<Token> {
  const { text, type, name, nameSpan, valuesStart } = piece;
  const scanner = new Scanner(text, nameSpan.end);
  yield outer({ start: 0, end: type.length }, 'line');
  if (name) yield outer(nameSpan, 'space');
  yield outer(nextWord(scanner), 'space');
  const rowLead = isOnOneLine ? 'space' : 'line';
  if (piece.guid !== undefined) yield inner(nextWord(scanner), rowLead);
  if (piece.template?.members.length === 0) return;
  const layout = new ValueLayout(text, valuesStart);
  const rowStarts = rowStartsOf(piece);
  for (let index = 0; index < layout.length; index++) {
    yield inner(layout.span(index), index === 0 || rowStarts.has(index) ? rowLead : 'free');
  }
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
