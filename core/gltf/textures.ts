import type { GLTF, Texture } from '@gltf-transform/core';
import { encode } from 'fast-png';
import { t } from '../l10n';
import type { Material, Scene } from '../scene/scene';
import { decodeBmp } from '../textures/images/bmp';
import { decodeGif } from '../textures/images/gif';
import { inspectJpeg } from '../textures/images/jpeg';
import { alphasOf, ImageError, type Pixels } from '../textures/images/pixels';
import { pngAlphas } from '../textures/images/png';
import { readImage } from '../textures/images/read-image';
import { imageNamesOf } from '../textures/picks';
import { stemOf } from './names';
import type { Output } from './output';

export interface TextureOptions {
  /** The bytes of the image file that a model means by a name, or a sentence that says why there are none. */
  readonly loadTexture: (name: string) => Promise<Uint8Array | string>;
  /** The names that the user has picked an image for. Only so does a material that names no texture get one. */
  readonly pickedNames?: readonly string[];
}

export interface EmbeddedTexture {
  /** That in the model. */
  readonly name: string;
  readonly texture: Texture;
  readonly alphaMode: GLTF.MaterialAlphaMode;
}

interface Image {
  readonly mimeType: 'image/png' | 'image/jpeg';
  readonly bytes: Uint8Array;
  readonly alphas: Iterable<number>;
}

/** An alpha this near to 0 or 255 counts as that. */
const ALPHA_NOISE = 3;
/** Up to this many translucent pixels for each clear one are only the soft edge of a cut-out. */
const SOFT_EDGE = 0.25;

/** Embeds the image of each material that a face uses. */
export async function loadTextures(
  output: Output,
  scene: Scene,
  { loadTexture, pickedNames = [] }: TextureOptions,
): Promise<Map<Material, EmbeddedTexture | undefined>> {
  const uses = [...imageNamesOf(scene)].filter(([{ texture }, name]) => texture ?? pickedNames.includes(name));
  const textures = new Map<string, EmbeddedTexture>();
  // One at a time, as a decoded image can take hundreds of megabytes.
  for (const name of new Set(uses.map(([, name]) => name))) {
    const file = await loadTexture(name);
    const image = typeof file === 'string' ? file : imageOrProblem(file);
    if (typeof image === 'string') output.notes.addLostTexture(name, image);
    else textures.set(name, embed(output, name, image));
  }
  return new Map(uses.map(([material, name]) => [material, textures.get(name)]));
}

function embed(output: Output, name: string, { mimeType, bytes, alphas }: Image): EmbeddedTexture {
  output.reserveBytes(bytes.length);
  // Importers name files after this, and the folders are often those of the artist's machine.
  const texture = output.document
    .createTexture(stemOf(name).replace(/[<>]/g, ''))
    .setMimeType(mimeType)
    .setImage(bytes);
  return { name, texture, alphaMode: alphaModeOf(alphas) };
}

function imageOrProblem(file: Uint8Array): Image | string {
  try {
    const image = readImage(file);
    if ('rgba' in image) return asPng(image);
    const { format, bytes } = image;
    if (format === 'JPEG') return asJpeg(bytes);
    if (format === 'PNG') return { mimeType: 'image/png', bytes, alphas: pngAlphas(bytes) };
    return asPng(format === 'BMP' ? decodeBmp(bytes) : decodeGif(bytes));
  } catch (error) {
    if (error instanceof ImageError) return error.message;
    throw error;
  }
}

function asJpeg(bytes: Uint8Array): Image | string {
  if ([1, 3].includes(inspectJpeg(bytes).channels)) return { mimeType: 'image/jpeg', bytes, alphas: [] };
  return t('glTF only takes JPEG images in grey or RGB. Save this one as RGB.');
}

function asPng({ width, height, rgba }: Pixels): Image {
  return { mimeType: 'image/png', bytes: encode({ width, height, data: rgba }), alphas: alphasOf(rgba, 4) };
}

/** Engines sort blended faces badly, so a cut-out such as a leaf or a fence is masked instead. */
function alphaModeOf(alphas: Iterable<number>): GLTF.MaterialAlphaMode {
  let clear = 0;
  let translucent = 0;
  for (const alpha of alphas) {
    if (alpha < ALPHA_NOISE) clear++;
    else if (alpha <= 255 - ALPHA_NOISE) translucent++;
  }
  if (translucent > clear * SOFT_EDGE) return 'BLEND';
  return clear > 0 ? 'MASK' : 'OPAQUE';
}
