import { BGR, BGRA, lookUp, type Masks, unpack } from './packed';
import {
  checkLength,
  checkSize,
  flipRows,
  ignoreUnusedAlpha,
  type Pixels,
  type Size,
  undecodable,
  viewOf,
} from './pixels';

const FILE_HEADER_LENGTH = 14;
const OS2_HEADER_LENGTH = 12;
const SHORTEST_HEADER_WITH_ALPHA = 56;
const MASKS_START = 54;

const Compression = { None: 0, Runs8: 1, Runs4: 2, Masks: 3, MasksWithAlpha: 6 } as const;
const Escape = { EndOfRow: 0, EndOfImage: 1, Skip: 2 } as const;

const PLAIN_MASKS: Partial<Record<number, Masks>> = { 16: [0x7c00, 0x03e0, 0x001f, 0], 24: BGR, 32: BGRA };

interface Header extends Size {
  readonly length: number;
  readonly bits: number;
  readonly compression: number;
  readonly isTopDown: boolean;
  /** Of the pixels. */
  readonly start: number;
}

export function bmpSize(bytes: Uint8Array): Size {
  checkLength('BMP', bytes, 26);
  const header = viewOf(bytes);
  return header.getUint32(14, true) === OS2_HEADER_LENGTH
    ? { width: header.getUint16(18, true), height: header.getUint16(20, true) }
    : { width: header.getInt32(18, true), height: Math.abs(header.getInt32(22, true)) };
}

/** Decodes a 32-bit bitmap, whose alpha a browser would mostly drop. Gives nothing for any other kind. */
export function decodeBmp32(bytes: Uint8Array): Pixels | undefined {
  const header = bytes.length < MASKS_START ? undefined : headerOf(bytes);
  return header?.bits === 32 && masksOf(bytes, header) ? decodeBmp(bytes) : undefined;
}

export function decodeBmp(bytes: Uint8Array): Pixels {
  const header = headerOf(bytes);
  checkSize('BMP', header);
  const pixels = header.bits > 8 ? decodeColors(bytes, header) : decodePaletted(bytes, header);
  ignoreUnusedAlpha(pixels);
  if (!header.isTopDown) flipRows(pixels);
  return pixels;
}

function headerOf(bytes: Uint8Array): Header {
  const view = viewOf(bytes);
  const shared = { ...bmpSize(bytes), start: view.getUint32(10, true), length: view.getUint32(14, true) };
  if (shared.length === OS2_HEADER_LENGTH) {
    return { ...shared, bits: view.getUint16(24, true), compression: Compression.None, isTopDown: false };
  }
  checkLength('BMP', bytes, MASKS_START);
  const isTopDown = view.getInt32(22, true) < 0;
  return { ...shared, bits: view.getUint16(28, true), compression: view.getUint32(30, true), isTopDown };
}

function decodeColors(bytes: Uint8Array, header: Header): Pixels {
  const masks = masksOf(bytes, header);
  if (!masks) throw undecodable('BMP');
  return unpack(plainRows(bytes, header), header, header.bits / 8, masks);
}

function masksOf(bytes: Uint8Array, { bits, compression, length }: Header): Masks | undefined {
  if (compression === Compression.None || !PLAIN_MASKS[bits]) return PLAIN_MASKS[bits];
  if (compression !== Compression.Masks && compression !== Compression.MasksWithAlpha) return undefined;
  checkLength('BMP', bytes, MASKS_START + 16);
  const mask = (channel: number): number => viewOf(bytes).getUint32(MASKS_START + 4 * channel, true);
  const hasAlpha = compression === Compression.MasksWithAlpha || length >= SHORTEST_HEADER_WITH_ALPHA;
  return [mask(0), mask(1), mask(2), hasAlpha ? mask(3) : 0];
}

function decodePaletted(bytes: Uint8Array, header: Header): Pixels {
  const { bits, compression, length, start } = header;
  const hasRuns = compression === (bits === 8 ? Compression.Runs8 : Compression.Runs4);
  if (![1, 2, 4, 8].includes(bits) || (compression !== Compression.None && !hasRuns)) throw undecodable('BMP');
  const bytesPerColor = length === OS2_HEADER_LENGTH ? 3 : 4;
  const colors = bytes.subarray(FILE_HEADER_LENGTH + length, start);
  const width = Math.min(Math.floor(colors.length / bytesPerColor), 2 ** bits);
  const palette = unpack(colors, { width, height: 1 }, bytesPerColor, BGR);
  return lookUp(hasRuns ? expandRuns(bytes, header) : plainRows(bytes, header), header, 1, palette);
}

/** Without the padding of each row, and with at least a byte for each pixel. */
function plainRows(bytes: Uint8Array, { width, height, bits, start }: Header): Uint8Array {
  const pitch = Math.ceil((width * bits) / 32) * 4;
  checkLength('BMP', bytes, start + pitch * (height - 1) + Math.ceil((width * bits) / 8));
  const rowLength = width * Math.ceil(bits / 8);
  const data = new Uint8Array(rowLength * height);
  for (let row = 0, from = start; row < height; row++, from += pitch) {
    if (bits >= 8) data.set(bytes.subarray(from, from + rowLength), row * rowLength);
    else for (let x = 0; x < width; x++) data[row * width + x] = indexAt(bytes, from, x, bits);
  }
  return data;
}

/** Pairs of bytes: a count and what to repeat, or 0 and then an escape or the count of plain pixels that follow. */
function expandRuns(bytes: Uint8Array, { width, height, bits, start }: Header): Uint8Array {
  const data = new Uint8Array(width * height);
  for (let at = start, x = 0, y = 0; y < height;) {
    checkLength('BMP', bytes, at + 2);
    const [count, code] = [bytes[at++], bytes[at++]];
    const put = (index: number): void => {
      if (x < width) data[y * width + x++] = index;
    };
    if (count > 0) for (let i = 0; i < count; i++) put(indexAt(bytes, at - 1, i % (8 / bits), bits));
    else if (code === Escape.EndOfImage) break;
    else if (code === Escape.EndOfRow) [x, y] = [0, y + 1];
    else if (code === Escape.Skip) [x, y] = [x + bytes[at++], y + bytes[at++]];
    else {
      for (let i = 0; i < code; i++) put(indexAt(bytes, at, i, bits));
      at += Math.ceil((code * bits) / 16) * 2;
    }
  }
  return data;
}

/** The first pixel of a byte is in its highest bits. */
function indexAt(bytes: Uint8Array, start: number, pixel: number, bits: number): number {
  const bit = pixel * bits;
  return (bytes[start + (bit >> 3)] >> (8 - bits - (bit & 7))) & ((1 << bits) - 1);
}
