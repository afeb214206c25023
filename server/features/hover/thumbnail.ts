import { encode } from 'fast-png';
import type { Pixels, Size } from '../../../core/textures/images/pixels';

/** A smaller image is enlarged to this, so that a swatch of a few pixels can be seen. */
const SHORTEST_SIDE = 64;
/** Each way, for one pixel of the thumbnail. */
const MOST_SAMPLES = 4;
const CHECKER = { side: 8, shades: [204, 153] };

/** The size at which an image is shown. */
export function fitted({ width, height }: Size, longestSide: number): Size {
  const side = Math.max(width, height);
  const scale = side < SHORTEST_SIDE ? Math.ceil(SHORTEST_SIDE / side) : Math.min(1, longestSide / side);
  return { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
}

/** A PNG of the image over a chequerboard, so that what is transparent looks the same in every theme. */
export function thumbnailOf(image: Pixels, longestSide: number): Uint8Array {
  const { width, height } = fitted(image, longestSide);
  const samples = Math.min(MOST_SAMPLES, Math.ceil(image.width / width));
  const sums = new Float32Array(width * height * 3);
  for (let v = 0; v < height * samples; v++) {
    const y = Math.floor(v / samples);
    const row = Math.floor(((v + 0.5) * image.height) / (height * samples)) * image.width;
    for (let u = 0; u < width * samples; u++) {
      const x = Math.floor(u / samples);
      const from = (row + Math.floor(((u + 0.5) * image.width) / (width * samples))) * 4;
      const alpha = image.rgba[from + 3] / 255;
      const behind = CHECKER.shades[(Math.floor(x / CHECKER.side) + Math.floor(y / CHECKER.side)) % 2] * (1 - alpha);
      for (let k = 0; k < 3; k++) sums[(y * width + x) * 3 + k] += image.rgba[from + k] * alpha + behind;
    }
  }
  return encode({ width, height, channels: 3, data: Uint8Array.from(sums, (sum) => Math.round(sum / samples ** 2)) });
}
