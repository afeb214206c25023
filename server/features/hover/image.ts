import { URI, Utils } from 'vscode-uri';
import { toBase64 } from '../../../core/base64';
import { t } from '../../../core/l10n';
import { decodeBmp } from '../../../core/textures/images/bmp';
import { decodeGif } from '../../../core/textures/images/gif';
import type { Pixels, Size } from '../../../core/textures/images/pixels';
import { decodePng } from '../../../core/textures/images/png';
import { readImage } from '../../../core/textures/images/read-image';
import { causeOf } from '../../../core/wording';
import type { Services } from '../../feature';
import { bold, code, lines, paragraphs, sentence } from './markdown';
import { fitted, thumbnailOf } from './thumbnail';

/** VS Code cuts a hover off at 100,000 characters, and base64 takes four for three bytes. */
const MOST_EMBEDDED_BYTES = 70_000;
const USUAL_SIDE = 192;
/** Fits even if it is all noise. */
const SAFE_SIDE = 144;

interface Picture extends Size {
  /** What goes between the brackets of a Markdown image. */
  readonly source: () => string;
}

/** The image that a model means by `name`: where it is, its size, and how it looks. */
export async function describeImage({ workspace, client }: Services, modelUri: string, name: string): Promise<string> {
  const uri = await workspace.findTexture(modelUri, name);
  if (uri === undefined) return t('The image {0} was not found.', code(name));
  const title = bold(Utils.basename(URI.parse(uri)));
  const place = code(placeOf(URI.parse(uri), URI.parse(modelUri)));
  try {
    const { width, height, source } = pictureOf(await workspace.files.read(uri), uri);
    // An editor that names no Markdown parser shows the text of a hover, in which an image is a screenful of letters.
    const drawsImages = client.general?.markdown !== undefined;
    const size = t('{0} × {1} pixels', width, height);
    return paragraphs(lines(`${title} · ${size}`, place), drawsImages && `![](${source()})`);
  } catch (error) {
    return lines(title, place, sentence(causeOf(error)));
  }
}

/** From the model's folder, if it lies below that. */
function placeOf(image: URI, model: URI): string {
  const folder = Utils.dirname(model).path.replace(/\/?$/, '/');
  return image.path.startsWith(folder) ? `./${image.path.slice(folder.length)}` : image.fsPath;
}

function pictureOf(file: Uint8Array, uri: string): Picture {
  const image = readImage(file);
  if ('rgba' in image) return redrawn(image);
  const { format, bytes, size } = image;
  if (format === 'BMP' || format === 'GIF') return redrawn(format === 'BMP' ? decodeBmp(bytes) : decodeGif(bytes));
  // The editor decodes these itself. It loads a large one from its file, but only from a disk.
  const fits = bytes.length <= MOST_EMBEDDED_BYTES;
  if (!fits && !uri.startsWith('file:') && format === 'PNG')
    return { ...size, source: () => redrawn(decodePng(bytes)).source() };
  const address = (): string => (fits ? embedded(format, bytes) : uri);
  return { ...size, source: () => `${address()}|width=${fitted(size, USUAL_SIDE).width}` };
}

function redrawn(pixels: Pixels): Picture {
  const source = (): string => {
    const usual = thumbnailOf(pixels, USUAL_SIDE);
    return embedded('PNG', usual.length <= MOST_EMBEDDED_BYTES ? usual : thumbnailOf(pixels, SAFE_SIDE));
  };
  return { width: pixels.width, height: pixels.height, source };
}

function embedded(format: string, bytes: Uint8Array): string {
  return `data:image/${format.toLowerCase()};base64,${toBase64(bytes)}`;
}
