// An AnimationKey whose values have been read: its type, and then the keys that are whole.
import { memberOf } from '../../format/members';
import type { ObjectPiece } from '../../format/piece';
import { type KeyList, keysOf } from '../../scene/keys';
import type { Diagnostic } from '../diagnostic';
import { areKeysFlawless } from './flawless';
import { checkKeyTimes } from './key-times';
import { checkKeyType } from './key-types';
import { checkMatrices } from './matrices';
import { checkQuaternions } from './quaternions';
import { checkSigns } from './signs';
import { isIntact, type Subject } from '../subject';

export function checkKeys(subject: Subject): Diagnostic[] {
  const { piece } = subject;
  if (piece.standard !== 'AnimationKey') return [];
  const keys = keysOf(piece);
  if (areKeysFlawless(piece, keys)) return [];
  const whole = wholeKeys(piece, keys);
  const keyType = memberOf(piece, 'keyType');
  const hasType = keyType.numbers.length > 0 && subject.isNumber(keyType.start);
  const isSound =
    isIntact(piece) &&
    subject.mistypes.every(({ index }) => subject.isNumber(index)) &&
    whole.every((key) => keys.size(key) === keys.type?.size);
  return [
    ...(hasType ? checkKeyType(subject, keys, whole) : []),
    ...checkKeyTimes(subject, keys, whole),
    ...(isSound && keys.type?.name === 'rotation' ? checkSigns(subject, keys) : []),
    ...(isSound && keys.type?.name === 'matrix' ? checkMatrices(subject, keys) : []),
    ...(hasType ? checkQuaternions(subject, keys, whole) : []),
  ];
}

function wholeKeys({ values }: ObjectPiece, { length }: KeyList): number[] {
  const all = new Array<number>(length);
  for (let key = 0; key < length; key++) all[key] = key;
  if (values.miscounts.length === 0) return all;
  const damaged = new Set(values.miscounts.map(({ row }) => row));
  return all.filter((key) => !damaged.has(key));
}
