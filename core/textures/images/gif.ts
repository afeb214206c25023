import { integerAt, lookUp, RGB, unpack } from './packed';
import { blankPixels, checkLength, checkSize, type Pixels, type Size, undecodable, viewOf } from './pixels';

const HEADER_LENGTH = 13;
const DESCRIPTOR_LENGTH = 10;
const Block = { Extension: 0x21, Image: 0x2c } as const;
const GRAPHIC_CONTROL = 0xf9;
const Flag = { Palette: 0x80, Interlaced: 0x40, PaletteBits: 0x07, Transparent: 0x01 } as const;
const LONGEST_CODE = 12;

export function gifSize(bytes: Uint8Array): Size {
  checkLength('GIF', bytes, 10);
  return sizeAt(bytes, 6);
}

/** Decodes the first picture. What it does not cover is clear. */
export function decodeGif(bytes: Uint8Array): Pixels {
  const reader = new Reader(bytes);
  const sharedPalette = reader.palette(reader.take(HEADER_LENGTH)[10]);
  let clearIndex: number | undefined;
  while (bytes[reader.at] === Block.Extension) {
    const [, label] = reader.take(2);
    const data = reader.blocks();
    if (label === GRAPHIC_CONTROL && data[0] & Flag.Transparent) clearIndex = data[3];
  }
  const descriptor = reader.take(DESCRIPTOR_LENGTH);
  const palette = reader.palette(descriptor[9]) ?? sharedPalette;
  const [rootBits] = reader.take(1);
  if (descriptor[0] !== Block.Image || !palette || rootBits > 8) throw undecodable('GIF');
  if (clearIndex !== undefined) palette.rgba[clearIndex * 4 + 3] = 0;

  const size = sizeAt(descriptor, 5);
  checkSize('GIF', size);
  const { rgba } = lookUp(expand(reader.blocks(), rootBits, size.width * size.height), size, 1, palette);
  const screen = blankPixels(gifSize(bytes));
  const { width: left, height: top } = sizeAt(descriptor, 1);
  const shown = Math.min(size.width, screen.width - left);
  for (const [stored, row] of rowOrder(size.height, descriptor[9]).entries()) {
    if (shown <= 0 || top + row >= screen.height) continue;
    const start = stored * size.width * 4;
    screen.rgba.set(rgba.subarray(start, start + shown * 4), ((top + row) * screen.width + left) * 4);
  }
  return screen;
}

function sizeAt(bytes: Uint8Array, at: number): Size {
  return { width: viewOf(bytes).getUint16(at, true), height: viewOf(bytes).getUint16(at + 2, true) };
}

/** Interlacing stores every eighth row first, and then halves the gaps three times. */
function rowOrder(height: number, flags: number): number[] {
  const rows = Array.from({ length: height }, (_, row) => row);
  const passOf = (row: number): number => [8, 4, 2, 1].findIndex((step) => row % step === 0);
  return flags & Flag.Interlaced ? rows.sort((a, b) => passOf(a) - passOf(b)) : rows;
}

/** LZW. Each code beyond the roots stands for a stretch of what has been written already. */
function expand(data: Uint8Array, rootBits: number, length: number): Uint8Array {
  const out = new Uint8Array(length);
  const clear = 1 << rootBits;
  const starts = new Uint32Array(1 << LONGEST_CODE);
  const ends = new Uint32Array(1 << LONGEST_CODE);
  let next = clear + 2;
  for (let bit = 0, to = 0; to < length;) {
    const width = Math.min(32 - Math.clz32(next - 1), LONGEST_CODE);
    const code = (integerAt(data, bit >> 3, 3) >> (bit & 7)) & ((1 << width) - 1);
    bit += width;
    if (bit > data.length * 8 || code === clear + 1 || code >= next) throw undecodable('GIF');
    if (code === clear) {
      next = clear + 2;
      continue;
    }
    const start = to;
    if (code < clear) out[to++] = code;
    else for (let from = starts[code]; from < ends[code];) out[to++] = out[from++];
    // The new code is this stretch and the first byte of the one to come.
    if (next < starts.length) [starts[next], ends[next++]] = [start, to + 1];
  }
  return out;
}

class Reader {
  at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  take(length: number): Uint8Array {
    checkLength('GIF', this.bytes, (this.at += length));
    return this.bytes.subarray(this.at - length, this.at);
  }

  palette(flags: number): Pixels | undefined {
    const width = 2 << (flags & Flag.PaletteBits);
    return flags & Flag.Palette ? unpack(this.take(width * 3), { width, height: 1 }, 3, RGB) : undefined;
  }

  /** Data comes in blocks that each start with their length, up to an empty one. */
  blocks(): Uint8Array {
    const start = this.at;
    for (let [length] = this.take(1); length > 0; [length] = this.take(1)) this.take(length);
    const data = new Uint8Array(this.at - start);
    let filled = 0;
    for (let at = start; this.bytes[at] > 0; filled += this.bytes[at], at += 1 + this.bytes[at]) {
      data.set(this.bytes.subarray(at + 1, at + 1 + this.bytes[at]), filled);
    }
    return data.subarray(0, filled);
  }
}
