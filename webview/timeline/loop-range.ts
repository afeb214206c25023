import { t } from '../../core/l10n';
import { clamp } from '../../core/math/clamp';
import { endOf, startOf, type Timed } from '../../core/animation/time';
import type { Player } from '../player/player';
import type { Span } from './scale';

export type End = keyof Span;

export const ENDS = ['from', 'to'] as const satisfies End[];

export function endName(end: End): string {
  return end === 'from' ? t('Loop start') : t('Loop end');
}

/** The part that plays, in ticks, without the noise that seconds add to them. */
export function rangeOf(clip: Timed): Span {
  const inTicks = (seconds: number): number => Number((seconds * clip.entry.ticksPerSecond).toFixed(6));
  return { from: inTicks(startOf(clip)), to: inTicks(endOf(clip)) };
}

/** A handle stops at the other one. */
export function withEndMoved({ from, to }: Span, end: End, tick: number, length: number): Span {
  return end === 'from' ? { from: clamp(tick, 0, to), to } : { from, to: clamp(tick, from, length) };
}

/** An end that is put beyond the other begins a new range, so that two numbers can be typed in either order. */
export function withEndPlaced(range: Span, end: End, tick: number, length: number): Span {
  const isBeyond = end === 'from' ? tick > range.to : tick < range.from;
  return withEndMoved(isBeyond ? { from: 0, to: length } : range, end, tick, length);
}

/** Makes the lead play `range`. None, or the whole set, clears it. */
export function setRange(player: Player, range: Span | undefined): void {
  const { lead } = player;
  if (!lead) return;
  const { tick, entry } = lead;
  const isPart = range !== undefined && (range.from > 0 || range.to < entry.set.ticks);
  const rate = entry.ticksPerSecond;
  player.change(lead, { range: isPart ? [range.from / rate, range.to / rate] : undefined });
  // Left alone, a time outside the range would wrap to some arbitrary place inside it.
  lead.scrubTo(tick);
}

export function placeEnd(player: Player, end: End, tick: number): void {
  const { lead } = player;
  if (lead) setRange(player, withEndPlaced(rangeOf(lead), end, tick, lead.entry.set.ticks));
}
