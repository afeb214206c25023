// Shows a `Nester` no more of a file than an edit can have changed.
import { blankDistances, copyAround, type Distances, rootIndexOf } from './distances';
import { Latest } from './latest';
import { type Evidence, Nester } from './nester';
import type { Piece } from './piece';
import { changeBetween, revisedIndexes } from './versions';

/** What a `Nester` has made of a whole file. */
interface Attempt extends Distances {
  readonly slips: readonly number[];
  readonly strangers: readonly number[];
  readonly leftOpen: number;
}

const NO_ATTEMPT: Attempt = { ...blankDistances(0), slips: [], strangers: [], leftOpen: 0 };

const latest: Record<Evidence, Latest<Attempt>> = {
  none: new Latest(),
  nesting: new Latest(),
  indentation: new Latest(),
};

/** It starts at the top level before an edit, and stops where both it and the last attempt are back there. */
export function attemptNesting(pieces: readonly Piece[], evidence: Evidence): Attempt {
  const { pieces: earlier, value: old } = latest[evidence].recall(pieces) ?? { pieces: [], value: NO_ATTEMPT };
  const edit = changeBetween(earlier, pieces);
  const distances = blankDistances(pieces.length);
  const nester = new Nester(pieces, evidence, distances);
  // What becomes of a piece also depends on the piece on either side of it.
  const start = rootIndexOf(old, Math.max(0, edit.start - 2));
  let end = start;
  for (; end < pieces.length; end++) {
    nester.makeWayFor(end);
    if (nester.isAtTopLevel && end > edit.end && old.rises[end - edit.growth] === 0) break;
    nester.take(end);
  }
  const leftOpen = end < pieces.length ? old.leftOpen : nester.finish();
  const change = { start, end, growth: edit.growth };
  copyAround(change, old, distances);
  // Slips are only out of order within a top-level object, and the change cuts none.
  const slips = revisedIndexes(old.slips, change, nester.slips);
  const strangers = revisedIndexes(old.strangers, change, nester.strangers);
  return latest[evidence].keep(pieces, { ...distances, slips, strangers, leftOpen });
}
