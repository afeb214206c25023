import type { ObjectPiece } from '../format/piece';
import type { Span } from '../format/span';
import { memo } from '../memo';
import { leadingStringsOf } from './extents';

export interface ImageName extends Span {
  /** Without the escapes of the text. */
  readonly name: string;
}

/** TextureFilename, and what exporters have added: NormalmapFilename, BumpMapFilename and the like. */
const IMAGE_TEMPLATE = /(?:texture|map)filename$/i;
const FILE_NAME = /\.[a-z]{3,4}$/i;

export function isImageObject({ type }: ObjectPiece): boolean {
  return IMAGE_TEMPLATE.test(type);
}

/** The image files that an object names, with their places in its piece. */
export function imageNamesIn(piece: ObjectPiece): readonly ImageName[] {
  return piece.values.strings.length > 0 ? findImageNames(piece) : [];
}

const findImageNames = memo((piece: ObjectPiece): ImageName[] => {
  const { strings } = piece.values;
  const isParameter = piece.standard === 'EffectParamString';
  const index = isParameter ? 1 : 0;
  const isImage = isParameter ? FILE_NAME.test(strings.at(index) ?? '') : isImageObject(piece);
  const span = isImage ? leadingStringsOf(piece).at(index) : undefined;
  if (!span) return [];
  // MikuMikuDance joins a texture and a sphere map with a star.
  const names = strings[index].split('*').map((name) => name.trim());
  const parts = piece.text.slice(span.start, span.end).split('*');
  let next = span.start;
  return parts.flatMap((part, i) => {
    const start = next + part.length - part.trimStart().length;
    next += part.length + 1;
    return names[i] ? [{ name: names[i], start, end: start + part.trim().length }] : [];
  });
});
