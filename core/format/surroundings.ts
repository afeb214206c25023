// What the text around an edit has to do with reading it again, found without going through all pieces.
import type { XDocument } from './document';
import { USUAL_LOOKAHEAD } from './landmarks';
import type { Piece } from './piece';
import type { Template } from './template';

/** The first piece that holds an offset, or was read with a look at it. */
export function firstToHaveSeen(document: XDocument, offset: number): number {
  const { pieces, starts, farSighted } = document.landmarks;
  const hasSeen = (index: number): boolean => starts[index + 1] + pieces[index].lookahead > offset;
  let near = document.pieceIndexAt(offset - USUAL_LOOKAHEAD - 1);
  while (near < pieces.length - 1 && !hasSeen(near)) near++;
  return Math.min(near, farSighted.find(hasSeen) ?? near);
}

/** Of the pieces before `index`, those that have a say in how it is read. */
export function contextOf({ pieces, landmarks }: XDocument, index: number): Piece[] {
  return [0, ...landmarks.templates].filter((each) => each < index).map((each) => pieces[each]);
}

/** What the pieces from `index` on declare. */
export function templatesFrom({ pieces, landmarks }: XDocument, index: number): Template[] {
  return templatesAmong(landmarks.templates.filter((each) => each >= index).map((each) => pieces[each]));
}

export function templatesAmong(pieces: readonly Piece[]): Template[] {
  return pieces.flatMap((piece) => (piece.kind === 'template' && piece.template ? [piece.template] : []));
}
