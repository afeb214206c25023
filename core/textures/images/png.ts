import { convertIndexedToRgb, decode, type DecodedPng } from 'fast-png';
import { alphasOf, blankPixels, checkLength, type Pixels, tagAt, undecodable, viewOf } from './pixels';

const SIGNATURE = '\x89PNG\r\n\x1a\n';
const HEADER_CHUNK = '\0\0\0\rIHDR';
/** A chunk's length, type and checksum. */
const CHUNK_FRAME = 12;
const COLOR_TYPE_AT = 25;
/** For an image of one to four channels. */
const CHANNELS_OF_RGBA = [
  [0, 0, 0],
  [0, 0, 0, 1],
  [0, 1, 2],
  [0, 1, 2, 3],
];
const ColorFlag = { Palette: 1, Alpha: 4 } as const;

/** The alpha of each pixel, from 0 to 255, or nothing if all are opaque by the kind of image. Throws `ImageError`. */
export function pngAlphas(bytes: Uint8Array): Iterable<number> {
  const hasTransparentColors = chunkTypesOf(bytes).has('tRNS');
  const colorType = bytes[COLOR_TYPE_AT];
  if (!hasTransparentColors && !(colorType & ColorFlag.Alpha)) return [];
  // Without a palette, that chunk makes one colour clear.
  if (!(colorType & (ColorFlag.Alpha | ColorFlag.Palette))) return [0, 255];
  try {
    const image = decode(bytes);
    if (colorType & ColorFlag.Palette)
      return image.palette?.[0].length === 4 ? alphasOf(convertIndexedToRgb(image), 4) : [];
    return alphasOf(image.depth === 16 ? image.data.map((value) => value >> 8) : image.data, image.channels);
  } catch {
    throw undecodable('PNG');
  }
}

/** For where no browser can be asked. Throws `ImageError`. */
export function decodePng(bytes: Uint8Array): Pixels {
  try {
    return pixelsOf(decode(bytes));
  } catch {
    throw undecodable('PNG');
  }
}

function pixelsOf(image: DecodedPng): Pixels {
  const { width, height, channels, depth, palette, data } = image;
  const pixels = blankPixels(image);
  const most = 2 ** depth - 1;
  // Samples of under a byte are packed, and each row starts a new byte.
  const pitch = depth < 8 ? Math.ceil((width * depth) / 8) : width * channels;
  const sampleAt = (y: number, i: number): number =>
    depth < 8 ? (data[y * pitch + ((i * depth) >> 3)] >> (8 - depth - ((i * depth) & 7))) & most : data[y * pitch + i];
  const sources = CHANNELS_OF_RGBA[channels - 1];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const color = channels === 1 ? palette?.[sampleAt(y, x)] : undefined;
      for (let k = 0; k < 4; k++) {
        if (color) pixels.rgba[at++] = color.at(k) ?? 255;
        else pixels.rgba[at++] = k < sources.length ? (sampleAt(y, x * channels + sources[k]) * 255) / most : 255;
      }
    }
  }
  return pixels;
}

/** Of the chunks ahead of the pixels. */
function chunkTypesOf(bytes: Uint8Array): Set<string> {
  if (tagAt(bytes, 0, 16) !== SIGNATURE + HEADER_CHUNK) throw undecodable('PNG');
  const types = new Set<string>();
  for (let at = SIGNATURE.length; !types.has('IDAT');) {
    checkLength('PNG', bytes, at + CHUNK_FRAME);
    types.add(tagAt(bytes, at + 4, 4));
    at += CHUNK_FRAME + viewOf(bytes).getUint32(at);
    checkLength('PNG', bytes, at);
  }
  return types;
}
