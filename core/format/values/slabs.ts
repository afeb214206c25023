/** In bytes. A slab lives as long as any run in it, so those that we make are small. */
const LARGEST_SLAB = 2 ** 18;

/**
 * Keeps copies of many short runs in few buffers, as a buffer costs more to make and to free than a run to copy.
 * A slab is small beside all that was kept before it, so the few runs that an edit reads get no more than they need.
 */
export class Slabs {
  private room: number;
  private used = 0;
  private total = 0;

  /** @param slab Memory that has served its purpose. To use it again is much quicker than to get more from the system. */
  constructor(private slab: ArrayBufferLike = new ArrayBuffer(0)) {
    this.room = slab.byteLength;
  }

  keepNumbers(numbers: Float64Array, length: number): Float64Array {
    const kept = this.makeRoom(8 * length)
      ? new Float64Array(this.slab, this.take(8 * length), length)
      : new Float64Array(length);
    kept.set(numbers.subarray(0, length));
    return kept;
  }

  keepBytes(bytes: Uint8Array, length: number): Uint8Array {
    const kept = this.makeRoom(length) ? new Uint8Array(this.slab, this.take(length), length) : new Uint8Array(length);
    kept.set(bytes.subarray(0, length));
    return kept;
  }

  /** False for a run that is better off in a buffer of its own. */
  private makeRoom(bytes: number): boolean {
    const size = Math.min((this.total >> 5) << 3, LARGEST_SLAB);
    this.total += bytes;
    if (this.used + bytes <= this.room) return true;
    if (bytes > size >> 3) return false;
    this.slab = new ArrayBuffer((this.room = size));
    this.used = 0;
    return true;
  }

  /** Gives where so many bytes start, and leaves the next start fit for numbers. */
  private take(bytes: number): number {
    const start = this.used;
    this.used += (bytes + 7) & ~7;
    return start;
  }
}
