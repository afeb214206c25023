import { DataTexture, LinearFilter, LinearMipmapLinearFilter, NoColorSpace, RepeatWrapping, Texture } from 'three';
import { hasAlpha, type Pixels, undecodable } from '../../core/textures/images/pixels';
import { readImage, type WebImage } from '../../core/textures/images/read-image';

export interface DecodedImage {
  /** Holds the file's own values with straight alpha, and has UV (0, 0) at the top left. Disposing it frees all. */
  readonly texture: Texture;
  /** Whether any pixel is less than opaque. */
  readonly hasAlpha: boolean;
}

const ROWS_AT_ONCE = 256;

/** Rejects with an Error whose message is for the user. */
export async function decodeImage(bytes: Uint8Array): Promise<DecodedImage> {
  const image = readImage(bytes);
  const decoded = 'rgba' in image ? fromPixels(image) : await fromBrowser(image);
  const { texture } = decoded;
  texture.flipY = false;
  texture.colorSpace = NoColorSpace;
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.generateMipmaps = true;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  return decoded;
}

function fromPixels({ rgba, width, height }: Pixels): DecodedImage {
  return { texture: new DataTexture(rgba, width, height), hasAlpha: hasAlpha(rgba) };
}

async function fromBrowser({ format, bytes }: WebImage): Promise<DecodedImage> {
  const options: ImageBitmapOptions = { premultiplyAlpha: 'none', colorSpaceConversion: 'none' };
  const bitmap = await createImageBitmap(new Blob([bytes.slice()]), options).catch(() => {
    throw undecodable(format);
  });
  const texture = new Texture(bitmap);
  texture.addEventListener('dispose', () => {
    bitmap.close();
  });
  return { texture, hasAlpha: format !== 'JPEG' && bitmapHasAlpha(bitmap) };
}

/** The header cannot tell: most PNG files that have an alpha channel make no use of it. */
function bitmapHasAlpha(bitmap: ImageBitmap): boolean {
  const { width, height } = bitmap;
  const canvas = new OffscreenCanvas(width, Math.min(height, ROWS_AT_ONCE));
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) return true;
  context.globalCompositeOperation = 'copy';
  for (let top = 0; top < height; top += ROWS_AT_ONCE) {
    const rows = Math.min(ROWS_AT_ONCE, height - top);
    context.drawImage(bitmap, 0, top, width, rows, 0, 0, width, rows);
    if (hasAlpha(context.getImageData(0, 0, width, rows).data)) return true;
  }
  return false;
}
