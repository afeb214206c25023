import { objectsOf } from '../format/catalog';
import { numberOf } from '../format/members';
import type { ObjectNode, Tree } from '../format/tree';
import { countsInFrames, FRAME_NUMBER_RATE } from '../scene/likely-rate';
import { DEFAULT_TICKS_PER_SECOND, setsOf } from '../scene/sets';
import { playedAs } from './parts';

/** What the preview plays the sets at that have no rate. */
export function guessedRate(tree: Tree): number {
  return countsInFrames(setsOf(tree)) ? FRAME_NUMBER_RATE : DEFAULT_TICKS_PER_SECOND;
}

export function likelyRateOf(set: ObjectNode, tree: Tree): number {
  const { hasRate, ticksPerSecond } = playedAs(set, tree);
  return hasRate ? ticksPerSecond : guessedRate(tree);
}

/** The rate that a set at the end of the file would have; none if the file leaves that open. */
export function rateAtEnd(tree: Tree): number | undefined {
  return rateBefore(tree, Infinity);
}

/** The rate that the file gives a set at `offset`, without the cost of building the sets. */
export function rateBefore(tree: Tree, offset: number): number | undefined {
  const last = objectsOf(tree, 'AnimTicksPerSecond').findLast(({ parent, start }) => !parent && start < offset);
  const rate = last && numberOf(last.piece, 'AnimTicksPerSecond');
  return rate !== undefined && rate > 0 ? rate : undefined;
}
