/** A growing list of offsets. It lives outside the heap, as one piece can have a hundred million values or lines. */
export class Offsets {
  private buffer = new Uint32Array(16);
  private length = 0;

  get all(): Uint32Array {
    return this.buffer.subarray(0, this.length);
  }

  /** Hands over a copy, and starts anew. */
  take(): Uint32Array {
    const taken = this.buffer.slice(0, this.length);
    this.length = 0;
    return taken;
  }

  push(offset: number): void {
    if (this.length === this.buffer.length) this.grow(1);
    this.buffer[this.length++] = offset;
  }

  append(offsets: Uint32Array): void {
    if (this.length + offsets.length > this.buffer.length) this.grow(offsets.length);
    this.buffer.set(offsets, this.length);
    this.length += offsets.length;
  }

  private grow(least: number): void {
    const full = this.buffer;
    this.buffer = new Uint32Array(full.length + Math.max(full.length, least));
    this.buffer.set(full);
  }
}
