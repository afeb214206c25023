import type { Cell } from '../math/cell';
import { memo } from '../memo';

/** Finds a tick among keys. It starts where it last was, as playing mostly stays between the same two. */
export class KeyCursor {
  /** How far the tick is on the way to the next key. It is 0 outside the keys, where the nearest one holds. */
  share = NaN;
  private tick = NaN;
  private key = 0;

  /** @param times In rising order. */
  constructor(private readonly times: Float64Array) {}

  /** Gives the last key at or before the tick, or else the first, and sets `share`. */
  moveTo(tick: Cell): number {
    if (tick[0] !== this.tick) this.follow(tick);
    return this.key;
  }

  private follow(cell: Cell): void {
    const { times } = this;
    const tick = (this.tick = cell[0]);
    const last = times.length - 1;
    if (!(times[this.key] <= tick && this.key < last && tick < times[this.key + 1])) this.search();
    const { key } = this;
    this.share = key === last || tick <= times[key] ? 0 : (tick - times[key]) / (times[key + 1] - times[key]);
  }

  /** Not by `lastAtMost`, which meets every kind of list and is slower for it. */
  private search(): void {
    const { times, tick } = this;
    let key = 0;
    for (let end = times.length; end - key > 1;) {
      const middle = (key + end) >> 1;
      if (times[middle] <= tick) key = middle;
      else end = middle;
    }
    this.key = key;
  }
}

/** The channels of a set mostly share their times, and then one search does for all. */
export const cursorOn = memo((times: Float64Array) => new KeyCursor(times));
