// What was found in one version of a document spares work in the next. Versions are known by the header that they
// share, and only the one that was looked at last is kept.
import type { Origin, XDocument } from '../format/document';
import type { ObjectPiece, Piece } from '../format/piece';
import { memo } from '../memo';
import { sharedEnds } from '../search';

/** Gives the indexes of the pieces that pass `test`, which is only asked about those that an edit has touched. */
export function sieve(test: (piece: Piece) => boolean): (document: XDocument) => readonly number[] {
  const latest = new WeakMap<Piece, { pieces: readonly Piece[]; passed: readonly number[] }>();
  return ({ pieces }) => {
    const earlier = latest.get(pieces[0]) ?? { pieces: [], passed: [] };
    const { head, tail } = sharedEnds(earlier.pieces, pieces);
    const passed = earlier.passed.filter((index) => index < head);
    for (let index = head; index < pieces.length - tail; index++) if (test(pieces[index])) passed.push(index);
    const growth = pieces.length - earlier.pieces.length;
    for (const index of earlier.passed) if (index >= earlier.pieces.length - tail) passed.push(index + growth);
    latest.set(pieces[0], { pieces, passed });
    return passed;
  };
}

/** A rule that finds nothing goes on finding nothing while only values change, unless it minds those. */
export interface Watcher {
  readonly minds: (before: ObjectPiece, after: ObjectPiece) => boolean;
}

const latestSilences = new WeakMap<Piece, { pieces: readonly Piece[]; origin?: Origin; silent: Set<Watcher> }>();

/** The rules that are known to find nothing in a document. Whoever finds another adds it. */
export const silentRulesOf = memo(({ pieces, origin, isCutShort, tree }: XDocument): Set<Watcher> => {
  const earlier = latestSilences.get(pieces[0]);
  // Where braces do not pair up, even white space has a say in the nesting.
  if (isCutShort || tree.faults.length > 0) return new Set();
  // The same text can be wrong in one encoding and right in another.
  const changes = earlier && earlier.origin === origin ? changesOfValues(earlier.pieces, pieces) : undefined;
  const stillSilent =
    changes && [...(earlier?.silent ?? [])].filter(({ minds }) => !changes.some((change) => minds(...change)));
  const silent = new Set(stillSilent);
  latestSilences.set(pieces[0], { pieces, origin, silent });
  return silent;
});

/** The objects that differ, before and after. None if anything but their values does. */
function changesOfValues(before: readonly Piece[], after: readonly Piece[]): [ObjectPiece, ObjectPiece][] | undefined {
  if (before.length !== after.length) return undefined;
  const changes: [ObjectPiece, ObjectPiece][] = [];
  for (let index = 0; index < after.length; index++) {
    const a = before[index];
    const b = after[index];
    if (a === b) continue;
    if (a.kind !== 'object' || b.kind !== 'object' || !haveSameHeading(a, b)) return undefined;
    changes.push([a, b]);
  }
  return changes;
}

function haveSameHeading(a: ObjectPiece, b: ObjectPiece): boolean {
  const areFilled = [a, b].every(({ faults, values }) => faults.length === 0 && values.numbers.length > 0);
  return areFilled && a.type === b.type && a.template === b.template && a.name === b.name && a.guid === b.guid;
}
