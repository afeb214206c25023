/** In numbers. A slab lives as long as any run in it, so this bounds what one run can keep alive. */
const LARGEST_SLAB = 2 ** 15;

/**
 * Keeps copies of many short runs in few buffers, as a buffer costs more to make and to free than a run to copy.
 * A slab is small beside all that was kept before it, so the few runs that an edit reads get no more than they need.
 */
export class Slabs {
  private slab = new Float64Array();
  private used = 0;
  private total = 0;

  keep(numbers: Float64Array): Float64Array {
    const size = Math.min(this.total >> 2, LARGEST_SLAB);
    this.total += numbers.length;
    if (this.used + numbers.length > this.slab.length) {
      if (numbers.length > size >> 3) return numbers.slice();
      this.slab = new Float64Array(size);
      this.used = 0;
    }
    this.slab.set(numbers, this.used);
    return this.slab.subarray(this.used, (this.used += numbers.length));
  }
}
