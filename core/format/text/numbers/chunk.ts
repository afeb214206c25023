import type { Scanner } from '../scanner';

/** Short at first, as the next comment in Japanese may be near, after which the rest of a chunk is of no use. */
const SHORTEST = 256;
const LONGEST = 2 ** 15;
/** A number is only begun this far from the end of a chunk, so that all of it and what follows it are there. */
const MARGIN = 24;
const END_MARK = 0xff;

const encoder = new TextEncoder();

/**
 * A stretch of a scanner's text as bytes, into which the engine copies it ten times as fast as we can read it. Offsets
 * in them are those in the text up to the first character beyond ASCII, where a loop over numbers stops anyway.
 */
export class Chunk {
  /** The offset in the text of the first byte. */
  start = 0;
  /** The last offset in the bytes at which a number may be begun. */
  lastStart = 0;
  private length = SHORTEST;
  /** The `id` of the scanner that can go on using the bytes, from one object to the next. */
  private user: number | undefined;

  private readonly room: Uint8Array;

  constructor(private readonly bytes: Uint8Array) {
    this.room = bytes.subarray(0, -MARGIN);
  }

  /** Makes sure that a number can be begun at the cursor. */
  moveTo({ id, text, at }: Scanner): void {
    const isOwn = id === this.user;
    if (isOwn && this.start <= at && at <= this.start + this.lastStart) return;
    this.length = isOwn ? Math.min(4 * this.length, LONGEST) : SHORTEST;
    const { read, written } = encoder.encodeInto(text.slice(at, at + this.length), this.room);
    this.bytes[written] = END_MARK;
    this.start = at;
    this.lastStart = this.length - MARGIN;
    this.user = read === written ? id : undefined;
  }
}
