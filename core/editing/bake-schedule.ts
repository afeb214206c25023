import type { BoundMix, BoundState } from '../animation/binding';
import { endOf, startOf, wrapped } from '../animation/time';
import { t } from '../l10n';
import { channelList } from '../scene/sets';
import { Refusal } from './refusal';
import { wholeTick } from './ticks';

/** How often the longest state may repeat, for all the loops to end together. */
const MOST_ROUNDS = 4;
/** A blend curves between the keys of its states. */
const SAMPLES_PER_SECOND = 120;
/** In seconds. The end of a loop would be its start again, so a baked set ends this much before. */
const INSTANT = 1e-8;

/**
 * When each state of a mix is where, while it is baked. The longest starts at its beginning, and so does each that
 * plays once. Other loops keep their lead on the longest, and a state without speed stays where it is.
 */
export class Schedule {
  /** In ticks. */
  private readonly length: number;
  /** In seconds, which need not be a whole tick. */
  private readonly end: number;
  /** The time of each state at tick 0. */
  private readonly origins: readonly number[];

  constructor(
    private readonly bound: BoundMix,
    private readonly rate: number,
  ) {
    const moving = bound.states.filter((each) => durationOf(each) > 0).sort((a, b) => durationOf(b) - durationOf(a));
    const lead = moving.at(0);
    const longest = lead ? durationOf(lead) : 0;
    const elapsed = lead ? ((wrapped(lead, lead.state.time) - beginningOf(lead)) / lead.state.speed) % longest : 0;
    this.origins = bound.states.map((each) => {
      const { time, speed, loop } = each.state;
      return speed !== 0 && (!loop || each === lead) ? beginningOf(each) : time - elapsed * speed;
    });
    const nearestEnd = (seconds: number, each: BoundState): number =>
      Math.round(seconds / durationOf(each)) * durationOf(each);
    const endsWith = (seconds: number, each: BoundState): boolean =>
      each.state.loop && Math.abs(seconds - nearestEnd(seconds, each)) * rate < 0.5;
    const lengths = Array.from({ length: MOST_ROUNDS }, (_, i) => longest * (i + 1));
    const seconds = lengths.find((length) => moving.every((each) => endsWith(length, each))) ?? longest;
    this.length = Math.max(lead ? 1 : 0, wholeTick(seconds * rate));
    const ends = moving.filter((each) => endsWith(seconds, each)).map((each) => nearestEnd(seconds, each));
    this.end = Math.max(0, Math.min(seconds, ...ends) - INSTANT);
  }

  mixAt(tick: number): BoundMix {
    // Just after the tick, so that rounding never decides on which side of a jump it is.
    const seconds = tick === this.length ? this.end : tick / this.rate + INSTANT;
    const states = this.bound.states.map((each, i) => {
      const time = this.origins[i] + seconds * each.state.speed;
      return { ...each, state: { ...each.state, time } };
    });
    return { ...this.bound, states };
  }

  /** The ticks to sample, in order: an even grid, and those around each key and each jump of a loop. */
  ticks(most: number): number[] {
    const ticks = new Set([0, this.length]);
    const add = (tick: number): void => {
      if (tick > 0 && tick < this.length) ticks.add(tick);
      if (ticks.size > most)
        throw new Refusal(t('The mix is too long to bake. Shorten its range, or raise its speed.'));
    };
    const step = Math.max(1, Math.floor(this.rate / SAMPLES_PER_SECOND));
    for (let tick = step; tick < this.length; tick += step) add(tick);
    if (step > 1) for (const tick of this.corners()) add(tick);
    return [...ticks].sort((a, b) => a - b);
  }

  private *corners(): Generator<number> {
    for (const [i, each] of this.bound.states.entries()) {
      const period = Math.max(1, durationOf(each) * this.rate);
      if (durationOf(each) === 0) continue;
      const ticksTo = (time: number): number => ((time - this.origins[i]) / each.state.speed) * this.rate;
      for (const { time, jumps } of eventsOf(each)) {
        const first = each.state.loop ? ticksTo(time) % period : ticksTo(time);
        for (let tick = first; tick <= this.length; tick += each.state.loop ? period : Infinity) {
          const [before, after] = [Math.floor(tick + 1e-6), Math.ceil(tick - 1e-6)];
          yield* jumps ? [after - 1, before, after] : [before, after];
        }
      }
    }
  }
}

/** The times in a state's range at which its motion turns a corner, or jumps. */
function eventsOf(bound: BoundState): { time: number; jumps: boolean }[] {
  const jumpsAt = new Map<number, boolean>();
  for (const { times } of bound.tracks.flatMap(({ channels }) => channelList(channels))) {
    times.forEach((tick, key) => jumpsAt.set(tick, jumpsAt.get(tick) === true || times[key - 1] === tick));
  }
  const [start, end] = [startOf(bound), endOf(bound)];
  const keys = [...jumpsAt].map(([tick, jumps]) => ({ time: tick / bound.entry.ticksPerSecond, jumps }));
  return [
    ...keys.filter(({ time }) => time > start && time < end),
    { time: start, jumps: true },
    { time: end, jumps: true },
  ];
}

/** In seconds; 0 for a state that stands still. */
function durationOf(bound: BoundState): number {
  const { speed } = bound.state;
  return speed === 0 ? 0 : (endOf(bound) - startOf(bound)) / Math.abs(speed);
}

function beginningOf(bound: BoundState): number {
  return bound.state.speed < 0 ? endOf(bound) : startOf(bound);
}
