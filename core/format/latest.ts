// What was worked out for one version of a document spares work in the next. Versions are known by their header.
import type { Piece } from './piece';
import { changeBetween } from './versions';

/** What is kept holds its version alive. So it is dropped once edits have replaced this many characters since. */
export const MOST_REPLACED = 2 ** 22;

interface Kept<Value> {
  readonly pieces: readonly Piece[];
  readonly value: Value;
}

/** One value for each document, from the last version that it was kept for. */
export class Latest<Value> {
  keep(pieces: readonly Piece[], value: Value): Value {
    historyOf(pieces[0]).keep(this, { pieces, value });
    return value;
  }

  /** @param pieces Those of any version. */
  recall(pieces: readonly Piece[]): Kept<Value> | undefined {
    return historyOf(pieces[0]).entries.get(this)?.kept as Kept<Value> | undefined;
  }

  forget(pieces: readonly Piece[]): void {
    historyOf(pieces[0]).entries.delete(this);
  }
}

/** The same for all versions of a document, for as long as what is kept of one can serve the next. */
export function lineageOf(pieces: readonly Piece[]): object {
  return historyOf(pieces[0]);
}

/** For after an edit, which may have replaced the header along with the comments behind it. */
export function continueLineage(earlier: readonly Piece[], pieces: readonly Piece[]): void {
  histories.set(pieces[0], historyOf(earlier[0]));
}

const histories = new WeakMap<Piece, History>();

function historyOf(header: Piece): History {
  let history = histories.get(header);
  if (!history) histories.set(header, (history = new History()));
  return history;
}

class History {
  readonly entries = new Map<Latest<unknown>, { kept: Kept<unknown>; replacedBefore: number }>();
  private newest: readonly Piece[] = [];
  /** The characters in all the pieces that have been replaced so far. */
  private replaced = 0;

  keep(owner: Latest<unknown>, kept: Kept<unknown>): void {
    if (kept.pieces !== this.newest) this.moveOn(kept.pieces);
    this.entries.set(owner, { kept, replacedBefore: this.replaced });
  }

  /** What is kept for the version just left always stays, as its owners are about to ask for it. */
  private moveOn(pieces: readonly Piece[]): void {
    for (const [owner, { replacedBefore }] of this.entries) {
      if (this.replaced - replacedBefore > MOST_REPLACED) this.entries.delete(owner);
    }
    const { start, end, growth } = changeBetween(this.newest, pieces);
    for (let index = start; index < end - growth; index++) this.replaced += this.newest[index].text.length;
    this.newest = pieces;
  }
}
