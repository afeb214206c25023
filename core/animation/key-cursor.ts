/** Finds a tick among keys. The channels of a set mostly share their times, and then one search does for all. */
export class KeyCursor {
  /** How far the tick is on the way to the next key. It is 0 outside the keys, where the nearest one holds. */
  share = NaN;
  /** A field, as the engine would put an argument on the heap. Call `forget` after changing it. */
  tick = NaN;
  private key = 0;
  private times: Float64Array | undefined;

  forget(): void {
    this.times = undefined;
  }

  /** Gives the last key at or before the tick, or else the first, and sets `share`. */
  moveTo(times: Float64Array): number {
    if (times !== this.times) this.search(times);
    return this.key;
  }

  /** Not by `lastAtMost`, which meets every kind of list and is slower for it. */
  private search(times: Float64Array): void {
    const { tick } = this;
    let key = 0;
    for (let end = times.length; end - key > 1;) {
      const middle = (key + end) >> 1;
      if (times[middle] <= tick) key = middle;
      else end = middle;
    }
    this.share =
      key + 1 === times.length || tick <= times[key] ? 0 : (tick - times[key]) / (times[key + 1] - times[key]);
    this.key = key;
    this.times = times;
  }
}
