// A fix that is safe by itself is only offered where it could hide that something else is wrong.
import type { XDocument } from '../format/document';
import type { ObjectPiece } from '../format/piece';
import type { Span } from '../format/span';
import { sliceable } from '../format/text/excerpts';
import type { Sliceable } from '../format/text/rope';
import type { ObjectNode } from '../format/tree';
import * as ValueKind from '../format/value-kind';
import { memo } from '../memo';
import { keysOf } from '../scene/keys';
import type { Code } from './codes';
import type { Diagnostic } from './diagnostic';
import { hasUntypedValues } from './objects';
import { addsUp, Subject } from './subject';
import { slotsAt } from './values/slots';

/** The other counts that can be fixed safely are only checked where all braces pair up. */
const COUNTS: readonly Code[] = ['key-count', 'duplication-count', 'material-index-count'];
/** These tidy up values, and take it for granted that each is in its slot. */
const TIDYINGS: readonly Code[] = [
  'integer-as-float',
  'float-as-integer',
  'number-form',
  'decimal-comma',
  'separator-missing',
  'separator-style',
];
const LONGEST_NUMBER = 24;

export function withDoubts(finding: Diagnostic, document: XDocument): Diagnostic {
  if (!finding.fixes?.at(0)?.isSafe || !isInDoubt(finding, document)) return finding;
  return { ...finding, fixes: finding.fixes.map((fix) => ({ ...fix, isSafe: false })) };
}

function isInDoubt({ code, start }: Diagnostic, document: XDocument): boolean {
  if (!COUNTS.includes(code) && !TIDYINGS.includes(code)) return false;
  const index = document.pieceIndexAt(start);
  const piece = document.pieces[index];
  // An object is its own owner, and asking the tree would have it built for every keystroke.
  if (TIDYINGS.includes(code) && piece.kind === 'object') return mayBeShifted(piece);
  const owner = document.tree.ownerOf(index);
  if (!owner) return false;
  if (TIDYINGS.includes(code)) return mayBeShifted(owner.piece);
  // Where the end of an object or a file is lost, a count is all that tells how much is missing.
  return document.isCutShort || !hasSureEnd(owner, document) || hasDamagedKey(owner.piece);
}

/** Stray text after its brace may be the rest of its values, and so may what follows a brace without a heading. */
function hasSureEnd(node: ObjectNode, { pieces, tree }: XDocument): boolean {
  const isClosed = pieces[node.last].kind === 'close' && tree.ownerOf(node.last) === node;
  const goesOn = pieces
    .slice(node.index + 1, node.last)
    .some((piece) => piece.kind === 'stray' || hasUntypedValues(piece));
  return isClosed && !goesOn && pieces.at(node.last + 1)?.kind !== 'stray';
}

function hasDamagedKey(piece: ObjectPiece): boolean {
  if (piece.standard !== 'AnimationKey') return false;
  const keys = keysOf(piece);
  return hasMalformed(piece) || keys.starts.some((_, key) => keys.size(key) !== keys.type?.size);
}

function hasMalformed({ values }: ObjectPiece): boolean {
  return values.mistypes.some(({ kind }) => kind === ValueKind.Malformed);
}

const mayBeShifted = memo((piece: ObjectPiece): boolean => {
  if (!addsUp(piece) || hasMalformed(piece)) return true;
  if (!piece.template) return false;
  const { places, mistypes } = new Subject(piece);
  const integers = mistypes.filter(({ kind }) => kind === ValueKind.Integer).map(({ index }) => index);
  return slotsAt(piece.template, piece.values, integers).some(({ index, member }) =>
    mayBeHalfOfNumber(sliceable(piece), places.span(index), member.isArray),
  );
});

/** As in "1. 5" or "1,5". In an array, though, commas are the usual separators. */
function mayBeHalfOfNumber(text: Sliceable, { start, end }: Span, isInArray: boolean): boolean {
  const before = text.slice(Math.max(0, start - LONGEST_NUMBER), start);
  const after = text.slice(end, end + LONGEST_NUMBER);
  if (/[\d.] +$/.test(before) || /^ +[\d.]/.test(after)) return true;
  return !isInArray && (/[^\d.]\d+,$/.test(before) || /^,\d+[^\d.]/.test(after));
}
