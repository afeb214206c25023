import { Keeper, type ValueChange } from '../format/keeper';
import type { ObjectNode, Tree } from '../format/tree';
import { memo } from '../memo';
import { channelsOf } from '../scene/channels';
import { countsInFrames, FRAME_NUMBER_RATE } from '../scene/likely-rate';
import { channelList, DEFAULT_TICKS_PER_SECOND, playedAs, rateBefore, setsOf } from '../scene/sets';
import { areEqual } from '../search';

/** The guess takes all the sets, and each hover and each screen of hints asks for it. */
const guesses = new Keeper<number>(changesTimes);

/** What the preview plays the sets at that have no rate. */
export const guessedRate = memo((tree: Tree): number => {
  const version = { pieces: tree.pieces, tree };
  const kept = guesses.recall(version);
  if (kept !== undefined) return kept;
  const rate = countsInFrames(setsOf(tree)) ? FRAME_NUMBER_RATE : DEFAULT_TICKS_PER_SECOND;
  guesses.keep(version, rate);
  return rate;
});

function changesTimes({ before, after }: ValueChange): boolean {
  if (after.standard !== 'AnimationKey')
    return after.standard === 'AnimTicksPerSecond' || after.standard === 'CompressedAnimationSet';
  const [old, now] = [channelsOf(before), channelsOf(after)];
  // The channels of one list of keys share their times.
  const [oldTimes, times] = [old, now].map((channels) => channelList(channels).at(0)?.times ?? []);
  return !areEqual(Object.keys(old), Object.keys(now)) || !areEqual(oldTimes, times);
}

export function likelyRateOf(set: ObjectNode, tree: Tree): number {
  const { hasRate, ticksPerSecond } = playedAs(set, tree);
  return hasRate ? ticksPerSecond : guessedRate(tree);
}

/** The rate that a set at the end of the file would have; none if the file leaves that open. */
export function rateAtEnd(tree: Tree): number | undefined {
  return rateBefore(tree, Infinity);
}
