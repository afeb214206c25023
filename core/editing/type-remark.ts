import type { ObjectPiece } from '../format/piece';
import { placesOf } from '../format/written-values';
import { keysOf } from '../scene/keys';
import type { KeyKind } from './keys';

const ONE_WORD_COMMENT = /[ \t;,]*((?:\/\/|#)[ \t]*(\w+)(?: keys?)?)[ \t]*[\r\n]/iy;

/** What exporters call each type. */
const WORDS: Record<KeyKind, readonly string[]> = {
  rotation: ['rotation'],
  scale: ['scale', 'scaling'],
  translation: ['translation', 'position'],
  matrix: ['matrix'],
};

/** The comment after the type of an AnimationKey, if all it does is name that type, as in `0; // Rotation`. */
export function typeRemarkOf(piece: ObjectPiece): string | undefined {
  const { type } = keysOf(piece);
  if (!type) return undefined;
  ONE_WORD_COMMENT.lastIndex = placesOf(piece).span(0).end;
  const found = ONE_WORD_COMMENT.exec(piece.text);
  return found && WORDS[type.name].includes(found[2].toLowerCase()) ? found[1] : undefined;
}
