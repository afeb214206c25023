// The usual edit in a mesh turns one coordinate into another. That leaves its counts, its faces and its separators as
// they were, so nothing has to be fitted to the template or inspected again.
import { lastAtMost } from '../../search';
import { type ObjectPiece, type Piece, pieceOf } from '../piece';
import { editText, liesIn, shift, type TextEdit } from '../span';
import { standardTemplates } from '../standard-templates';
import * as ValueKind from '../value-kind';
import type { LazyNumbers } from '../values/lazy-numbers';
import { areSoundNumbers, type Values } from '../values/values';
import { placesOf } from '../written-values';
import { asRope } from './excerpts';

/** About which the reader has nothing to remark. */
const PLAIN_FLOAT = /^-?\d{1,8}\.\d{0,64}$/;

/**
 * The piece after an edit that changes one float of a long list, and nothing else. None after any other edit.
 * @param edit Counts from the start of `piece`.
 */
export function retouched(piece: Piece, edit: TextEdit): Piece | undefined {
  if (piece.kind !== 'object' || !piece.writing?.giant || !isSound(piece)) return undefined;
  const { giant } = piece.writing;
  const places = placesOf(piece);
  const index = places.indexBefore(edit.start);
  if (index < 0 || !isInListOfFloats(piece, index)) return undefined;
  const span = places.span(index);
  if (!liesIn(edit, span)) return undefined;
  const before = places.text(span);
  const after = editText(before, [shift(edit, -span.start)]);
  if (after === before) return piece;
  if (!PLAIN_FLOAT.test(before) || !PLAIN_FLOAT.test(after)) return undefined;

  const numbers = giant.numbers.with(index, Number(after));
  const growth = after.length - before.length;
  const blocks = giant.blocks.map((block) => (block.first > index ? { ...block, start: block.start + growth } : block));
  const rope = asRope(piece).edited(edit);
  const writing = { ...piece.writing, giant: { ...giant, blocks, numbers, rope } };
  return pieceOf({ ...piece, values: withNumbers(piece.values, numbers), writing }, { ...piece, text: rope.whole });
}

function withNumbers({ length, strings, memberStarts, mistypes, miscounts }: Values, lazy: LazyNumbers): Values {
  return {
    get numbers() {
      return lazy.all;
    },
    length,
    strings,
    memberStarts,
    mistypes,
    miscounts,
  };
}

/** With a string, the values may be those of one encoding, and no longer as they were read. */
function isSound({ faults, values }: ObjectPiece): boolean {
  return faults.length === 0 && areSoundNumbers(values);
}

/** By the standard template too, as the checks take a member for what that says it is. */
function isInListOfFloats({ type, template, values }: ObjectPiece, index: number): boolean {
  const position = lastAtMost(values.memberStarts, index);
  const member = standardTemplates.find(type)?.members.at(position);
  const holdsOnlyFloats = member?.type.slots?.every((slot) => slot === ValueKind.Float) === true;
  return holdsOnlyFloats && member.name === template?.members.at(position)?.name;
}
