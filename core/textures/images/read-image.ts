import { t } from '../../l10n';
import { bmpSize, decodeBmp32 } from './bmp';
import { decodeDds } from './dds';
import { gifSize } from './gif';
import { inspectJpeg } from './jpeg';
import { checkLength, checkSize, ImageError, type Pixels, type Size, tagAt, viewOf } from './pixels';
import { decodePpm } from './ppm';
import { decodeTga, isTga } from './tga';

/** An image that is left for a browser to decode. Its size is within the limits. */
export interface WebImage {
  readonly format: 'PNG' | 'JPEG' | 'GIF' | 'BMP';
  readonly bytes: Uint8Array;
  readonly size: Size;
}

/** Recognises an image by its content, and decodes it unless a browser does that well. Throws `ImageError`. */
export function readImage(bytes: Uint8Array): Pixels | WebImage {
  const start = tagAt(bytes, 0, 64);
  if (start.startsWith('\x89PNG')) return webImage('PNG', bytes, pngSize(bytes));
  if (start.startsWith('GIF8')) return webImage('GIF', bytes, gifSize(bytes));
  if (start.startsWith('\xff\xd8\xff')) {
    const jpeg = inspectJpeg(bytes);
    return webImage('JPEG', jpeg.bytes, jpeg.size);
  }
  if (start.startsWith('BM')) return decodeBmp32(bytes) ?? webImage('BMP', bytes, bmpSize(bytes));
  if (start.startsWith('DDS ')) return decodeDds(bytes);
  if (/^P[2356][\s#]/.test(start)) return decodePpm(bytes);
  if (isTga(bytes)) return decodeTga(bytes);
  throw new ImageError(whyNoImage(start));
}

function webImage(format: WebImage['format'], bytes: Uint8Array, size: Size): WebImage {
  checkSize(format, size);
  return { format, bytes, size };
}

function pngSize(bytes: Uint8Array): Size {
  checkLength('PNG', bytes, 24);
  return { width: viewOf(bytes).getUint32(16), height: viewOf(bytes).getUint32(20) };
}

function whyNoImage(start: string): string {
  if (start === '') return t('This file is empty.');
  if (start.startsWith('version https://git-lfs')) return t('This file is only a Git LFS pointer. Run "git lfs pull".');
  return t('This file is not a PNG, JPEG, GIF, BMP, TGA, DDS, PPM or PGM image.');
}
