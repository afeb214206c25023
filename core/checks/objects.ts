// Ways into a document that several rules share.
import { isNamed } from '../format/catalog';
import type { XDocument } from '../format/document';
import { parseHeader } from '../format/header';
import { indentAfter, type Piece, typeSpan } from '../format/piece';
import { shift, type Span, type TextEdit } from '../format/span';
import * as Char from '../format/text/char';
import { Scanner } from '../format/text/scanner';
import type { ChildNode, ObjectNode, ReferenceNode } from '../format/tree';
import { addTo } from '../memo';

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return groups;
}

/** Without an empty `{ }`. */
export function referencesIn({ children }: ObjectNode): ReferenceNode[] {
  return children.filter(isReference);
}

export function isReference(child: ChildNode): child is ReferenceNode {
  return child.kind === 'reference' && isNamed(child.piece);
}

/** Of the `{ }` that a piece starts with, or 0. */
export function emptyPairLengthOf(piece: Piece): number {
  if (piece.kind !== 'reference' || isNamed(piece)) return 0;
  const scanner = new Scanner(piece.text, 1);
  scanner.skipSeparators();
  return scanner.take(Char.CloseBrace) ? scanner.at : 0;
}

/** Whether they follow a brace that has no type before it. */
export function hasUntypedValues(piece: Piece): boolean {
  return piece.kind === 'object' && piece.type === '' && piece.values.length > 0;
}

/** True for `txt` and `tzip`, which have separators and tokens to get wrong. */
export function isWrittenAsText({ pieces, isBinary }: XDocument): boolean {
  return !isBinary || parseHeader(pieces[0].text)?.encoding === 'tzip';
}

export function headingOf({ piece, start }: ObjectNode): Span {
  return shift(typeSpan(piece), start);
}

export function nameSpanOf({ piece, start }: ObjectNode | ReferenceNode): Span {
  return piece.name ? shift(piece.nameSpan, start) : { start, end: start + 1 };
}

export function rootOf(node: ObjectNode): ObjectNode {
  let root = node;
  while (root.parent) root = root.parent;
  return root;
}

/** From the type to the closing brace. Only for a document whose braces pair up. */
export function extentOf({ starts }: XDocument, { start, last }: ObjectNode): Span {
  return { start, end: starts[last] + 1 };
}

/** After the last visible character of a piece. Some files end in NUL or Ctrl+Z, past which a loader may not read. */
export function visibleEndOf({ pieces, starts }: XDocument, index: number): number {
  const { text } = pieces[index];
  let end = text.length;
  while (end > 0 && text[end - 1] <= ' ') end--;
  return starts[index] + end;
}

/** Puts `text` before an object, on a line of its own if the object has one. */
export function insertionBefore(document: XDocument, node: ObjectNode, text: string): TextEdit {
  const indent = indentAfter(document.pieces[node.index - 1]);
  return { start: node.start, end: node.start, text: text + (indent === undefined ? ' ' : `\n${indent}`) };
}

/** Takes out an object and the white space after it. */
export function removalOf(document: XDocument, node: ObjectNode): TextEdit {
  const { start, end } = extentOf(document, node);
  const after = document.pieces[node.last].text.slice(1);
  return { start, end: end + after.length - after.trimStart().length, text: '' };
}

export function moveBefore(document: XDocument, node: ObjectNode, other: ObjectNode): TextEdit[] {
  const text = `${document.textOf(node.index, node.last)}}`;
  return [insertionBefore(document, other, text), removalOf(document, node)];
}
