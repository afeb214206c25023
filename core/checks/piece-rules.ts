import type { ObjectPiece, Piece } from '../format/piece';
import type { StandardName } from '../format/standard-templates';
import { pieceMemo } from '../memo';
import { type Diagnostic, isError, joined, NO_DIAGNOSTICS } from './diagnostic';
import { checkKeys } from './animation/keys';
import { checkOpacity } from './mesh/colors';
import { TYPES_WITH_FACES } from './mesh/face-lists';
import { checkFaces } from './mesh/faces';
import { remember } from './remember';
import { checkCompressedSet, checkTickRate } from './animation/sets';
import { Subject } from './subject';
import { reportFaults } from './syntax/faults';
import { checkTemplateName } from './syntax/templates';
import { checkRanges } from './values/ranges';
import { checkValues } from './values/values';

type Rule = (subject: Subject) => readonly Diagnostic[];

const WITHOUT_TEMPLATE: readonly Rule[] = [checkTemplateName];
const FOR_ANY_TYPE: readonly Rule[] = [checkValues, checkRanges];
const BY_TYPE = new Map<StandardName | undefined, readonly Rule[]>([
  ['AnimationKey', [...FOR_ANY_TYPE, checkKeys]],
  ['AnimTicksPerSecond', [...FOR_ANY_TYPE, checkTickRate]],
  ['CompressedAnimationSet', [...FOR_ANY_TYPE, checkCompressedSet]],
  ['Material', [...FOR_ANY_TYPE, checkOpacity]],
  ...TYPES_WITH_FACES.map((type) => [type, [...FOR_ANY_TYPE, checkFaces]] as const),
]);

/** All that a piece shows by itself, counted from its start. An edit has only its new pieces checked. */
export function checkPiece(piece: Piece): readonly Diagnostic[] {
  const hasValues = piece.kind === 'object' && piece.template?.members.length !== 0;
  if (hasValues) return checkObject(piece);
  return piece.faults.length > 0 ? reportFaults(piece) : NO_DIAGNOSTICS;
}

const checkObject = remember((piece: ObjectPiece): readonly Diagnostic[] => {
  const subject = new Subject(piece);
  let all = piece.faults.length > 0 ? reportFaults(piece) : NO_DIAGNOSTICS;
  for (const rule of piece.template ? (BY_TYPE.get(piece.standard) ?? FOR_ANY_TYPE) : WITHOUT_TEMPLATE) {
    all = joined(all, rule(subject));
  }
  return all;
}, pieceMemo);

/** Whether the piece has an error that it alone shows. */
export function isBroken(piece: Piece): boolean {
  return checkPiece(piece).some(isError);
}
