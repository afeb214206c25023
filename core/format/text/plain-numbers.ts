// The hot loop. Files are nearly all numbers, so digits go straight into a typed array: no token, no substring.
//
// The text is copied into bytes a chunk at a time, which the engine does ten times as fast as we can read it. In bytes
// there is no string representation to ask about, a mark after the chunk ends every loop without a test of its own,
// and four digits can be taken in one step. Together that is over twice as fast as `charCodeAt`.
import type { Offsets } from '../offsets';
import { ValueKind } from '../template';
import { GapCode } from '../values/gap';
import type { RunBuilder } from '../values/run';
import { Char, type Scanner } from './scanner';

/** Small at first, as most objects are, and as the next comment may be near. */
const FIRST_CHUNK = 256;
const CHUNK = 4096;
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
 * number once that starts at `end` or later, or `run` has `most`, for which there must be room.
 */
export function scanPlainNumbers(scanner: Scanner, run: RunBuilder, most: number, end: number, bounds?: Offsets): void {
  const { text } = scanner;
  for (let size = FIRST_CHUNK; ; size = CHUNK) {
    const { at } = scanner;
    chunk[encoder.encodeInto(text.slice(at, at + size), chunk).written] = END_MARK;
    const lastStart = size - MARGIN;
    const read = scanChunk(Math.min(lastStart, end - at - 1), run, most, bounds, at);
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
  const { EndsLine, HasComma, OneSemicolon, Largest } = GapCode;
  const { LineFeed, Return, Space, Comma, Semicolon, Minus, Dot, Zero, Nine } = Char;
  const { Integer, Float } = ValueKind;

  /** Up to this many digits make an integer that a double holds exactly, so one division rounds correctly. */
  const EXACT_DIGITS = 15;
  /** Those of `LEAST_LARGE_NUMBER`. */
  const LARGE_DIGITS = 10;
  const POWERS_OF_TEN = Float64Array.from({ length: EXACT_DIGITS + 1 }, (_, power) => Number(`1e${power}`));
  /** Looked up, because a sign is the one branch that a processor cannot predict. */
  const SIGNS = Float64Array.of(1, -1);

  /** Most numbers look like 0.123456, which is two words. These are "0.00" and "0000", lowest byte first. */
  const [USUAL_LEFT, ZEROS] = [0x30302e30, 0x30303030];
  const USUAL_LENGTH = 8;

  const endsNumber = (char: number): boolean => char === Comma || char === Semicolon || char <= Space;

  return (lastStart, run, most, bounds, origin) => {
    const { numbers, kinds, gaps } = run;
    let count = run.length;
    // No separator may follow a comma, and none may come first either.
    let gap: number = count > 0 ? gaps[count - 1] : HasComma;
    /** The flags of all gaps that a further separator has followed. */
    let followedGaps = 0;
    let at = 0;
    for (let char = bytes[0]; ;) {
      for (; ; char = bytes[++at]) {
        if (char === Comma) {
          followedGaps |= gap;
          gap |= HasComma;
        } else if (char === Semicolon) {
          followedGaps |= gap;
          gap += OneSemicolon;
        } else if (char > Space) break;
        else if (char === LineFeed || char === Return) gap |= EndsLine;
      }
      if (gap > Largest) {
        // More semicolons than a code can count are left to the slow pass of the checks.
        run.noteUntidy();
        gap |= Largest - HasComma - EndsLine;
      }
      if (count > 0) gaps[count - 1] = gap;
      if (at > lastStart || count === most) break;

      const signs = Number(char === Minus);
      const firstDigit = at + signs;
      let end = firstDigit + USUAL_LENGTH;
      const left = words.getInt32(firstDigit, true) ^ USUAL_LEFT;
      const right = words.getInt32(firstDigit + 4, true) ^ ZEROS;
      char = bytes[end];
      if (isUsual(left, right) && (char === Comma || char === Semicolon)) {
        numbers[count] = (valueOfUsual(left, right) / 1e6) * SIGNS[signs];
        kinds[count++] = Float;
      } else {
        let mantissa = 0;
        for (char = bytes[(end = firstDigit)]; char >= Zero && char <= Nine; char = bytes[++end])
          mantissa = mantissa * 10 + (char - Zero);
        const wholeDigits = end - firstDigit;
        if (wholeDigits === 0 || wholeDigits > EXACT_DIGITS) break;
        if (wholeDigits >= LARGE_DIGITS) run.noteLargeNumber();
        if (char === Dot) {
          const firstDecimal = ++end;
          const four = words.getInt32(end, true) ^ ZEROS;
          if (areDigits(four)) {
            mantissa = mantissa * POWERS_OF_TEN[4] + valueOfDigits(four);
            end += 4;
          }
          for (char = bytes[end]; char >= Zero && char <= Nine; char = bytes[++end])
            mantissa = mantissa * 10 + (char - Zero);
          const decimals = end - firstDecimal;
          if (wholeDigits + decimals > EXACT_DIGITS || !endsNumber(char)) break;
          numbers[count] = (mantissa / POWERS_OF_TEN[decimals]) * SIGNS[signs];
          kinds[count++] = Float;
        } else {
          if (!endsNumber(char)) break;
          if (mantissa === 0 && char === Comma && bytes[end + 1] > Space) run.noteJoinedZero(count);
          numbers[count] = mantissa * SIGNS[signs];
          kinds[count++] = Integer;
        }
      }
      bounds?.push(origin + at);
      bounds?.push(origin + end);
      // The separator that has been seen already saves a turn of the loop above.
      if (char === Comma) gap = HasComma;
      else gap = char === Semicolon ? OneSemicolon : 0;
      at = gap === 0 ? end : end + 1;
      char = bytes[at];
    }
    run.length = count;
    if (followedGaps & HasComma) run.noteUntidy();
    return at;
  };
}

/** Whether eight bytes are digits but for the second, which was a point and must now be 0. */
function isUsual(left: number, right: number): boolean {
  return (left & 0xff00) === 0 && areDigits(left) && areDigits(right);
}

/** In millionths. The first digit moves up to where the point was. */
function valueOfUsual(left: number, right: number): number {
  return valueOfDigits((left & 0xffff0000) | ((left & 0xff) << 8)) * 10_000 + valueOfDigits(right);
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
