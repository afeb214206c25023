// What is being typed. It goes by the text of the line, since the reader can only guess at a word that is half there.
import type { XDocument } from '../format/document';
import type { Span } from '../format/span';
import type { ObjectNode } from '../format/tree';

/** How far along its line the text counts. A file may be all one line. */
const REACH = 512;
const STRING_OR_COMMENT = /"((?:[^"\\]|\\"(?![;,]|$)|\\[^"]?)*)("|$)|\/\/|#/g;
const WORD = /^[^\s{}<>;,"#]*/;

export interface Cursor {
  readonly document: XDocument;
  readonly isInString: boolean;
  /** The word at the cursor, or the inside of its string. This is what a completion replaces. */
  readonly span: Span;
  /** The part of that before the cursor. */
  readonly typed: string;
  /** The rest of the line, on either side. */
  readonly before: string;
  readonly after: string;
}

/** None in a comment. */
export function cursorAt(document: XDocument, offset: number): Cursor | undefined {
  const { line } = document.lines.positionAt(offset);
  const [start, end] = [0, Infinity].map((character) => document.lines.offsetAt({ line, character }));
  const left = document.slice({ start: Math.max(start, offset - REACH), end: offset });
  const right = document.slice({ start: offset, end: Math.min(end, offset + REACH) });
  const around = (isInString: boolean, typed: string, rest: string): Cursor => ({
    document,
    isInString,
    span: { start: offset - typed.length, end: offset + rest.length },
    typed,
    before: left.slice(0, left.length - typed.length),
    after: right.slice(rest.length),
  });

  for (const [match, inside, closingQuote] of left.matchAll(STRING_OR_COMMENT)) {
    if (!match.startsWith('"')) return undefined;
    if (!closingQuote) return around(true, inside, /^[^";}]*(?=")/.exec(right)?.[0] ?? '');
  }
  return around(false, left.split(/[\s{}<>;,"]/).at(-1) ?? '', WORD.exec(right)?.[0] ?? '');
}

/** The object that something written at `offset` would stand in. What follows has no say, as it may be half typed. */
export function holderAt(document: XDocument, offset: number): ObjectNode | undefined {
  const index = document.pieceIndexAt(Math.max(0, offset - 1));
  const owner = document.tree.ownerOf(index);
  return document.pieces[index].kind === 'close' ? owner?.parent : owner;
}
