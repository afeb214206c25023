import { t } from '../../l10n';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Pixels extends Size {
  /** Red, green, blue and straight alpha, with the top row first. */
  readonly rgba: Uint8Array;
}

/** Its message is for the user. */
export class ImageError extends Error {}

const LONGEST_SIDE = 16_384;
const MOST_PIXELS = 8192 * 8192;

export function undecodable(format: string): ImageError {
  return new ImageError(t('This {0} image is damaged: its pixels cannot be decoded.', format));
}

export function checkLength(format: string, bytes: Uint8Array, needed: number): void {
  if (bytes.length >= needed) return;
  throw new ImageError(t('This {0} image is damaged: it is cut short after {1} bytes.', format, bytes.length));
}

export function checkSize(format: string, { width, height }: Size): void {
  if (width < 1 || height < 1) {
    throw new ImageError(t('This {0} image is damaged: its size is {1} × {2}.', format, width, height));
  }
  if (width > LONGEST_SIDE || height > LONGEST_SIDE || width * height > MOST_PIXELS) {
    throw new ImageError(
      t(
        'This {0} image is too large: {1} × {2}. The limit is {3} pixels a side and {4} megapixels.',
        format,
        width,
        height,
        LONGEST_SIDE,
        MOST_PIXELS / 2 ** 20,
      ),
    );
  }
}

export function blankPixels({ width, height }: Size): Pixels {
  return { width, height, rgba: new Uint8Array(width * height * 4) };
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** One character for each byte. For signatures and the like: `length` has to be small. */
export function tagAt(bytes: Uint8Array, start: number, length: number): string {
  return String.fromCharCode(...bytes.subarray(start, start + length));
}

export function hasAlpha(rgba: Uint8Array | Uint8ClampedArray): boolean {
  for (let at = 3; at < rgba.length; at += 4) if (rgba[at] !== 255) return true;
  return false;
}

/** The last channel of each pixel. */
export function alphasOf(samples: ArrayLike<number>, channels: number): Uint8Array {
  return new Uint8Array(samples.length / channels).map((_, pixel) => samples[(pixel + 1) * channels - 1]);
}

/** Many programs write 32 bits a pixel and leave the fourth byte at zero, with no thought of transparency. */
export function ignoreUnusedAlpha({ rgba }: Pixels): void {
  for (let at = 3; at < rgba.length; at += 4) if (rgba[at] !== 0) return;
  for (let at = 3; at < rgba.length; at += 4) rgba[at] = 255;
}

export function flipRows({ width, height, rgba }: Pixels): void {
  const pitch = width * 4;
  const row = new Uint8Array(pitch);
  for (let top = 0, bottom = (height - 1) * pitch; top < bottom; top += pitch, bottom -= pitch) {
    row.set(rgba.subarray(top, top + pitch));
    rgba.copyWithin(top, bottom, bottom + pitch);
    rgba.set(row, bottom);
  }
}

export function flipColumns({ width, rgba }: Pixels): void {
  const whole = new Uint32Array(rgba.buffer);
  for (let start = 0; start < whole.length; start += width) whole.subarray(start, start + width).reverse();
}
