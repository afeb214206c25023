// What was found in one version of a document spares work in the next. Versions are known by the header that they
// share, and only the one that was looked at last is kept.
import type { Origin, XDocument } from '../format/document';
import type { ObjectPiece, Piece } from '../format/piece';
import { memo } from '../memo';
import { sharedEnds } from '../search';

/** An object of which nothing but the values differs from one version to another. */
export interface ValueChange {
  /** Among the pieces. */
  readonly index: number;
  readonly before: ObjectPiece;
  readonly after: ObjectPiece;
}

export function involvesStrings({ before, after }: ValueChange): boolean {
  return before.values.strings.length + after.values.strings.length > 0;
}

/** Keeps a result for as long as only values change, and none of the changes `outdates` it. */
export class Keeper<Result> {
  private readonly latest = new WeakMap<Piece, { pieces: readonly Piece[]; origin?: Origin; result: Result }>();

  constructor(private readonly outdates: (change: ValueChange, result: Result) => boolean) {}

  keep({ pieces, origin, isCutShort, tree }: XDocument, result: Result): void {
    // Where braces do not pair up, even white space has a say in the nesting.
    if (!isCutShort && tree.faults.length === 0) this.latest.set(pieces[0], { pieces, origin, result });
  }

  recall({ pieces, origin }: XDocument): Result | undefined {
    const earlier = this.latest.get(pieces[0]);
    if (!earlier) return undefined;
    // The same text can be wrong in one encoding and right in another.
    const changes = earlier.origin === origin ? changesOfValues(earlier.pieces)(pieces) : undefined;
    if (!changes || changes.some((change) => this.outdates(change, earlier.result))) {
      this.latest.delete(pieces[0]);
      return undefined;
    }
    earlier.pieces = pieces;
    return earlier.result;
  }
}

/** None if anything but values differs. Remembered, as every keeper asks about the same two versions. */
const changesOfValues = memo((old: readonly Piece[]) =>
  memo((pieces: readonly Piece[]): ValueChange[] | undefined => {
    if (old.length !== pieces.length) return undefined;
    const { head, tail } = sharedEnds(old, pieces);
    const changes: ValueChange[] = [];
    for (let index = head; index < pieces.length - tail; index++) {
      const [before, after] = [old[index], pieces[index]];
      if (before === after) continue;
      if (before.kind !== 'object' || after.kind !== 'object' || !haveSameHeading(before, after)) return undefined;
      changes.push({ index, before, after });
    }
    return changes;
  }),
);

function haveSameHeading(a: ObjectPiece, b: ObjectPiece): boolean {
  const areFilled = [a, b].every(({ faults, values }) => faults.length === 0 && values.numbers.length > 0);
  return areFilled && a.type === b.type && a.template === b.template && a.name === b.name && a.guid === b.guid;
}
