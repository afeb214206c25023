// The hot loop. Files are nearly all numbers, so digits go straight into a typed array: no token, no substring.
//
// The text is copied into bytes a chunk at a time, which the engine does ten times as fast as we can read it. In bytes
// there is no string representation to ask about, a mark after the chunk ends every loop without a test of its own,
// and four digits can be taken in one step. Together that is over twice as fast as `charCodeAt`.
import type { Offsets } from '../offsets';
import { ValueKind } from '../template';
import type { RunBuilder } from '../values/run';
import { Char, type Scanner } from './scanner';

/** Small at first, as most objects are, and as the next comment may be near. */
const FIRST_CHUNK = 256;
const CHUNK = 2048;
/** A number is only begun this far from the end of a chunk, so that all of it and what follows it are there. */
const MARGIN = 24;
const END_MARK = 0xff;
const MOST_BYTES_PER_CHARACTER = 3;

// Offsets in the bytes are those in the text up to the first character beyond ASCII, where the loop stops anyway.
const chunk = new Uint8Array(CHUNK * MOST_BYTES_PER_CHARACTER + MARGIN);
const encoder = new TextEncoder();
const scanChunk = createChunkScanner(chunk);

/**
 * Reads numbers such as `12` and `-0.5` with their separators. It stops before anything else, and before the next
 * number once `run` has `most`, for which there must be room.
 */
export function scanPlainNumbers(scanner: Scanner, run: RunBuilder, most: number, bounds?: Offsets): void {
  const { text } = scanner;
  for (let size = FIRST_CHUNK; ; size = CHUNK) {
    const { at } = scanner;
    chunk[encoder.encodeInto(text.slice(at, at + size), chunk).written] = END_MARK;
    const lastStart = size - MARGIN;
    const read = scanChunk(lastStart, run, most, bounds, at);
    scanner.at = at + read;
    if (read <= lastStart) return;
  }
}

/** Gives the number of bytes that were read. `origin` is the offset of the first of them in the text. */
type ChunkScanner = (
  lastStart: number,
  run: RunBuilder,
  most: number,
  bounds: Offsets | undefined,
  origin: number,
) => number;

/** A closure, because a bundler turns the constants of a module into variables, which the loop would keep reading. */
function createChunkScanner(bytes: Uint8Array): ChunkScanner {
  const words = new DataView(bytes.buffer);
  const { Space, Comma, Semicolon, Minus, Dot, Zero, Nine } = Char;
  const { Integer, Float } = ValueKind;

  /** Up to this many digits make an integer that a double holds exactly, so one division rounds correctly. */
  const EXACT_DIGITS = 15;
  const POWERS_OF_TEN = Float64Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));
  /** Looked up, because a sign is the one branch that a processor cannot predict. */
  const SIGNS = Float64Array.of(1, -1);

  return (lastStart, run, most, bounds, origin) => {
    const { numbers, kinds, separators } = run;
    let count = run.length;
    let gap = count > 0 ? separators[count - 1] : 0;
    let isClosed = run.isGapClosed;
    let at = 0;
    for (let char = bytes[0]; ;) {
      for (; char <= Space || char === Semicolon || char === Comma; char = bytes[++at]) {
        if (char <= Space) continue;
        if (isClosed) run.isTidy = false;
        isClosed = char === Comma;
        gap++;
      }
      if (count > 0) separators[count - 1] = gap;
      if (at > lastStart || count === most) break;

      const signs = Number(char === Minus);
      const firstDigit = at + signs;
      let end = firstDigit;
      let mantissa = 0;
      for (char = bytes[end]; char >= Zero && char <= Nine; char = bytes[++end])
        mantissa = mantissa * 10 + (char - Zero);
      const wholeDigits = end - firstDigit;
      let decimals = 0;
      const isFloat = char === Dot;
      if (isFloat) {
        const firstDecimal = ++end;
        const four = words.getInt32(end, true) ^ 0x30303030;
        if (areDigits(four)) {
          mantissa = mantissa * 10_000 + valueOfDigits(four);
          end += 4;
        }
        for (char = bytes[end]; char >= Zero && char <= Nine; char = bytes[++end])
          mantissa = mantissa * 10 + (char - Zero);
        decimals = end - firstDecimal;
      }
      const isEnded = char === Comma || char === Semicolon || char <= Space;
      if (wholeDigits === 0 || wholeDigits + decimals > EXACT_DIGITS || !isEnded) break;

      if (mantissa === 0 && !isFloat && char === Comma && bytes[end + 1] > Space) run.noteJoinedZero(count);
      numbers[count] = (mantissa / POWERS_OF_TEN[decimals]) * SIGNS[signs];
      kinds[count++] = isFloat ? Float : Integer;
      bounds?.push(origin + at);
      bounds?.push(origin + end);
      at = end;
      gap = 0;
      isClosed = false;
    }
    run.length = count;
    run.isGapClosed = isClosed;
    return at;
  };
}

/** Whether each of four bytes is below 10. Adding 118 carries any other into its top bit. */
function areDigits(four: number): boolean {
  return (((four + 0x76767676) | four) & 0x80808080) === 0;
}

/** The lowest byte is the first digit. One multiplication joins the digits in pairs, and another the pairs. */
function valueOfDigits(four: number): number {
  const pairs = (Math.imul(four, 0x100 * 10 + 1) >>> 8) & 0x00ff00ff;
  return Math.imul(pairs, 0x10000 * 100 + 1) >>> 16;
}
