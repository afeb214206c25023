import { memo } from '../memo';
import type { AnimationSet } from './scene';
import { channelList } from './sets';

/** What viewers that ignore Direct3D's default play. */
export const FRAME_NUMBER_RATE = 25;

/** Keys that are meant for 4800 ticks a second are 80 or more apart, and make a clip of over a tenth of a second. */
export const WIDEST_FRAME_GAP = 20;
export const SHORTEST_CLIP_IN_TICKS = 480;

/** Whether the sets that have no rate would flash past at Direct3D's default. One exporter wrote them all alike. */
export function countsInFrames(sets: readonly AnimationSet[]): boolean {
  const unrated = sets.filter(({ hasRate, ticks }) => !hasRate && ticks > 0);
  if (unrated.length === 0) return false;
  if (unrated.every(({ ticks }) => ticks < SHORTEST_CLIP_IN_TICKS)) return true;
  let narrowGaps = 0;
  let gaps = 0;
  for (const set of unrated) {
    gaps += gapsOf(set).all;
    narrowGaps += gapsOf(set).narrow;
  }
  return narrowGaps > gaps / 2;
}

const gapsOf = memo(({ tracks }: AnimationSet) => {
  const gaps = { all: 0, narrow: 0 };
  for (const { times } of tracks.flatMap(({ channels }) => channelList(channels))) {
    gaps.all += times.length - 1;
    for (let key = 1; key < times.length; key++) if (times[key] - times[key - 1] <= WIDEST_FRAME_GAP) gaps.narrow++;
  }
  return gaps;
});
