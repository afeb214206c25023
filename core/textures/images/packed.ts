// Pixels that are little-endian integers, as DDS, TGA and BMP store them.
import { blankPixels, type Pixels, type Size } from './pixels';

/** The bits of red, green, blue and alpha. A colour without any is 0, and alpha without any is opaque. */
export type Masks = readonly [number, number, number, number];

export const BGRA: Masks = [0xff0000, 0xff00, 0xff, 0xff000000];
export const RGBA: Masks = [0xff, 0xff00, 0xff0000, 0xff000000];
export const RGB: Masks = [0xff, 0xff00, 0xff0000, 0];
export const BGR: Masks = [0xff0000, 0xff00, 0xff, 0];

export function unpack(data: Uint8Array, size: Size, bytesPerPixel: number, masks: Masks): Pixels {
  const pixels = blankPixels(size);
  const { rgba } = pixels;
  const [red, green, blue, alpha] = masks.map((mask, channel) => new Channel(mask, channel === 3 ? 255 : 0));
  for (let from = 0, to = 0; to < rgba.length; from += bytesPerPixel, to += 4) {
    const value = integerAt(data, from, bytesPerPixel);
    rgba[to] = red.of(value);
    rgba[to + 1] = green.of(value);
    rgba[to + 2] = blue.of(value);
    rgba[to + 3] = alpha.of(value);
  }
  return pixels;
}

/** Pixels that are indices into a palette, whose first colour has the index `first`. Any other index is black. */
export function lookUp(data: Uint8Array, size: Size, bytesPerPixel: number, palette: Pixels, first = 0): Pixels {
  const pixels = blankPixels(size);
  const colors = new Uint32Array(palette.rgba.buffer);
  const whole = new Uint32Array(pixels.rgba.buffer);
  for (let at = 0; at < whole.length; at++) {
    const index = integerAt(data, at * bytesPerPixel, bytesPerPixel) - first;
    if (index >= 0 && index < colors.length) whole[at] = colors[index];
    else pixels.rgba[at * 4 + 3] = 255;
  }
  return pixels;
}

export function integerAt(data: Uint8Array, start: number, length: number): number {
  let value = 0;
  for (let byte = 0; byte < length; byte++) value |= data[start + byte] << (8 * byte);
  return value;
}

class Channel {
  private readonly mask: number;
  private readonly shift: number;
  private readonly scale: number;
  private readonly offset: number;

  constructor(mask: number, absent: number) {
    this.mask = mask | 0;
    this.shift = mask === 0 ? 0 : 31 - Math.clz32(mask & -mask);
    this.scale = mask === 0 ? 0 : 255 / (mask >>> this.shift);
    this.offset = mask === 0 ? absent : 0.5;
  }

  /** To be rounded down, as a Uint8Array does. */
  of(pixel: number): number {
    return ((pixel & this.mask) >>> this.shift) * this.scale + this.offset;
  }
}
