import type { ObjectPiece, Piece } from '../format/piece';
import { pieceMemo } from '../memo';
import { type Diagnostic, isError, NO_DIAGNOSTICS } from './diagnostic';
import { checkKeys } from './animation/keys';
import { checkOpacity } from './mesh/colors';
import { checkFaces } from './mesh/faces';
import { remember } from './remember';
import { checkCompressedSet, checkTickRate } from './animation/sets';
import { Subject } from './subject';
import { reportFaults } from './syntax/faults';
import { checkTemplateName } from './syntax/templates';
import { checkRanges } from './values/ranges';
import { checkValues } from './values/values';

const OBJECT_RULES = [
  checkTemplateName,
  checkValues,
  checkRanges,
  checkKeys,
  checkTickRate,
  checkCompressedSet,
  checkFaces,
  checkOpacity,
];

/** All that a piece shows by itself, counted from its start. An edit has only its new pieces checked. */
export function checkPiece(piece: Piece): readonly Diagnostic[] {
  const hasValues = piece.kind === 'object' && piece.template?.members.length !== 0;
  return hasValues ? checkObject(piece) : reportFaults(piece);
}

const checkObject = remember((piece: ObjectPiece): readonly Diagnostic[] => {
  const subject = new Subject(piece);
  let all = piece.faults.length > 0 ? reportFaults(piece) : NO_DIAGNOSTICS;
  for (const rule of OBJECT_RULES) {
    const found = rule(subject);
    if (found.length > 0) all = all.concat(found);
  }
  return all;
}, pieceMemo);

/** Whether the piece has an error that it alone shows. */
export function isBroken(piece: Piece): boolean {
  return checkPiece(piece).some(isError);
}
