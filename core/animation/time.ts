// All times are in seconds.
import type { Entry } from './library';
import type { MixState } from './mix';

/** A state with the set that it plays. */
export interface Timed {
  readonly state: MixState;
  readonly entry: Entry;
}

export function lengthOf({ set, ticksPerSecond }: Entry): number {
  return set.ticks / ticksPerSecond;
}

/** A time in a state, while it is worked on. Its numbers are fields, as the engine would put arguments on the heap. */
export class Playhead {
  time = NaN;
  tick = NaN;
  start = NaN;
  end = NaN;

  /** Sets `start` and `end` to the part that plays. A range that an edit has left outside its set shrinks with it. */
  measure({ state: { range }, entry }: Timed): this {
    const length = entry.set.ticks / entry.ticksPerSecond;
    this.start = range ? Math.min(Math.max(Math.min(range[0], range[1]), 0), length) : 0;
    this.end = range ? Math.min(Math.max(range[0], range[1], 0), length) : length;
    return this;
  }

  /** Brings `time` into the part that plays. In a loop, the end is the start again. */
  wrap(timed: Timed): this {
    const { time, start, end } = this.measure(timed);
    if (timed.state.loop && start !== end && Number.isFinite(time)) {
      const remainder = (time - start) % (end - start);
      this.time = remainder < 0 ? end + remainder : start + remainder;
    } else this.time = Math.min(Math.max(time, start), end);
    return this;
  }

  /** Sets `tick` from `time`. */
  count({ ticksPerSecond }: Entry): this {
    const tick = this.time * ticksPerSecond;
    // Seconds cannot hold a whole tick exactly, and just before a repeated key is not the same as on it.
    this.tick = Math.abs(tick - Math.round(tick)) < 1e-6 ? Math.round(tick) : tick;
    return this;
  }

  /** Goes to where a state is sampled now. */
  follow(timed: Timed): this {
    this.time = timed.state.time;
    return this.wrap(timed).count(timed.entry);
  }
}

const playhead = new Playhead();

export function startOf(timed: Timed): number {
  return playhead.measure(timed).start;
}

export function endOf(timed: Timed): number {
  return playhead.measure(timed).end;
}

export function wrapped(timed: Timed, time: number): number {
  playhead.time = time;
  return playhead.wrap(timed).time;
}

export function tickOf(timed: Timed): number {
  return playhead.follow(timed).tick;
}

export function tickAt(entry: Entry, time: number): number {
  playhead.time = time;
  return playhead.count(entry).tick;
}
