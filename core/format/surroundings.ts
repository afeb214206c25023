// What the text around an edit has to do with reading it again, found without going through all pieces.
import type { XDocument } from './document';
import type { Piece } from './piece';
import { sieve } from './sieve';
import type { Template } from './template';

/** Nearly every piece looks no further than this past its end. */
const USUAL_LOOKAHEAD = 128;
const farSightedIn = sieve(({ lookahead }) => lookahead > USUAL_LOOKAHEAD);
export const templatesIn = sieve(({ kind }) => kind === 'template');

/** The first piece that holds an offset, or was read with a look at it. */
export function firstToHaveSeen(document: XDocument, offset: number): number {
  const { pieces, starts } = document;
  const hasSeen = (index: number): boolean => starts[index + 1] + pieces[index].lookahead > offset;
  let near = document.pieceIndexAt(offset - USUAL_LOOKAHEAD - 1);
  while (near < pieces.length - 1 && !hasSeen(near)) near++;
  return Math.min(near, farSightedIn(document).find(hasSeen) ?? near);
}

/** Of the pieces before `index`, those that have a say in how it is read. */
export function contextOf(document: XDocument, index: number): Piece[] {
  return [0, ...templatesIn(document)].filter((each) => each < index).map((each) => document.pieces[each]);
}

/** What the pieces from `index` on declare. */
export function templatesFrom(document: XDocument, index: number): Template[] {
  const later = templatesIn(document).filter((each) => each >= index);
  return templatesAmong(later.map((each) => document.pieces[each]));
}

export function templatesAmong(pieces: readonly Piece[]): Template[] {
  return pieces.flatMap((piece) => (piece.kind === 'template' && piece.template ? [piece.template] : []));
}

/** A sieve keeps the version that it last saw alive, so each new one is shown to them at once. */
export function leaveEarlierVersions(document: XDocument): void {
  farSightedIn(document);
  templatesIn(document);
}
