import { isBroken } from '../../core/checks/check';
import { objectsOf } from '../../core/format/catalog';
import { XDocument } from '../../core/format/document';
import type { Piece } from '../../core/format/piece';
import { changeBetween } from '../../core/format/versions';
import { cached, memo } from '../../core/memo';

/** Remembers what an object was before an edit broke it, so that half-typed text does not make the model jump. */
export class LastGood {
  private readonly standIns = new WeakMap<Piece, Piece>();
  /** Until an edit has broken something, there is nothing to look for. */
  private hasStandIns = false;

  noteEdit(before: XDocument, after: XDocument): void {
    const removed = groupByType(onlyIn(before, after));
    for (const [type, added] of groupByType(onlyIn(after, before))) {
      const predecessors = removed.get(type);
      // With objects added or deleted too, there is no telling which became which.
      if (predecessors?.length !== added.length) continue;
      for (const [i, piece] of added.entries()) {
        const previous = predecessors[i];
        const good = isSound(previous, before) ? previous : this.standIns.get(previous);
        if (!good || isSound(piece, after)) continue;
        this.standIns.set(piece, good);
        this.hasStandIns = true;
      }
    }
  }

  /** The document with its broken objects as they last were; the document itself if there are none. */
  mend(document: XDocument): XDocument {
    if (!this.hasStandIns) return document;
    const pieces = document.pieces.map((piece) => {
      const standIn = this.standIns.get(piece);
      return standIn && !isSound(piece, document) ? standIn : piece;
    });
    return pieces.some((piece, i) => piece !== document.pieces[i]) ? new XDocument(pieces) : document;
  }
}

const objectNamesOf = memo(
  ({ tree }: XDocument) =>
    new Set(
      objectsOf(tree, 'named')
        .map(({ piece }) => piece.name)
        .filter(Boolean),
    ),
);

/** A reference is half typed for as long as it names nothing. */
function isSound(piece: Piece, document: XDocument): boolean {
  const isDangling = piece.kind === 'reference' && !piece.guid && !objectNamesOf(document).has(piece.name);
  return !isDangling && !isBroken(piece);
}

function onlyIn({ pieces }: XDocument, other: XDocument): Piece[] {
  const { start, end, growth } = changeBetween(other.pieces, pieces);
  const shared = new Set(other.pieces.slice(start, end - growth));
  return pieces.slice(start, end).filter((piece) => !shared.has(piece));
}

function groupByType(pieces: readonly Piece[]): Map<string, Piece[]> {
  const groups = new Map<string, Piece[]>();
  for (const piece of pieces) {
    if (piece.kind === 'object') cached(groups, piece.standard ?? '', () => []).push(piece);
    if (piece.kind === 'reference') cached(groups, piece.kind, () => []).push(piece);
  }
  return groups;
}
