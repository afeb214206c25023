import { convertIndexedToRgb, decode } from 'fast-png';
import { alphasOf, checkLength, tagAt, undecodable, viewOf } from './pixels';

const SIGNATURE = '\x89PNG\r\n\x1a\n';
const HEADER_CHUNK = '\0\0\0\rIHDR';
/** A chunk's length, type and checksum. */
const CHUNK_FRAME = 12;
const COLOR_TYPE_AT = 25;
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
