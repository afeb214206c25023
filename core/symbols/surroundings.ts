// What a cursor stands in.
import type { XDocument } from '../format/document';
import type { StandardName } from '../format/standard-templates';
import type { ObjectNode } from '../format/tree';

/** A cursor in the blanks before a row means that row, and not the one on the line before. */
export function pastIndentation(document: XDocument, offset: number): number {
  const index = document.pieceIndexAt(offset);
  const [{ text }, start] = [document.pieces[index], document.starts[index]];
  let at = offset - start;
  while (text[at] === ' ' || text[at] === '\t') at++;
  return start + at;
}

/** The innermost object of one of the types that `node` is or stands in. */
export function within(node: ObjectNode | undefined, ...types: StandardName[]): ObjectNode | undefined {
  let holder = node;
  while (holder && !types.some((type) => type === holder?.piece.standard)) holder = holder.parent;
  return holder;
}
