// How far things reach in the text. A piece runs on over the comments and space after it, which these leave out.
import type { XDocument } from '../format/document';
import type { ObjectPiece, Piece, ReferencePiece } from '../format/piece';
import type { Span } from '../format/span';
import * as Char from '../format/text/char';
import { Scanner } from '../format/text/scanner';
import { readString } from '../format/text/strings';
import type { ObjectNode } from '../format/tree';
import { layoutOf } from './declaration';

/** From the type to the closing brace or, where that is missing, to the end of what the object holds. */
export function reachOf({ pieces, starts }: XDocument, { start, last }: ObjectNode): Span {
  return { start, end: starts[last] + contentLengthOf(pieces[last]) };
}

export function contentLengthOf(piece: Piece): number {
  switch (piece.kind) {
    case 'close':
      return 1;
    case 'template':
      return layoutOf(piece).end;
    case 'reference':
      return referenceLengthOf(piece);
    default:
      return piece.text.trimEnd().length;
  }
}

function referenceLengthOf({ text, nameSpan }: ReferencePiece): number {
  const scanner = new Scanner(text, nameSpan.end);
  scanner.skipTrivia();
  scanner.guid();
  scanner.skipSeparators();
  return scanner.take(Char.CloseBrace) ? scanner.at : nameSpan.end;
}

/** The GUID that an object or a reference has after its name, with its angle brackets. */
export function guidSpanOf({ text, nameSpan, guid }: ObjectPiece | ReferencePiece): Span | undefined {
  if (guid === undefined) return undefined;
  const scanner = new Scanner(text, nameSpan.end);
  do scanner.skipTrivia();
  while (scanner.take(Char.OpenBrace));
  const start = scanner.at;
  return scanner.guid() === undefined ? undefined : { start, end: scanner.at };
}

/** The strings that an object's values start with, inside their quotes. The values after them are not looked at. */
export function leadingStringsOf({ text, valuesStart, values }: ObjectPiece): Span[] {
  const scanner = new Scanner(text, valuesStart);
  const spans: Span[] = [];
  while (spans.length < values.strings.length) {
    scanner.skipSeparators();
    if (scanner.peek() !== Char.Quote) break;
    const start = scanner.at + 1;
    readString(scanner);
    const isClosed = scanner.faults.at(-1)?.code !== 'string-unclosed';
    spans.push({ start, end: isClosed ? scanner.at - 1 : scanner.at });
    scanner.forget();
  }
  return spans;
}
