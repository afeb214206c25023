// An AnimationKey whose values have been read: its type, and then the keys that are whole.
//
// Most of a large file is keys with nothing wrong, so each rule first looks for suspects in one tight loop. Those
// over rotations write their products out, as the engine puts a fraction on the heap when it does not inline a call.
import { type KeyList, keysOf } from '../../scene/keys';
import { type Diagnostic, joined, NO_DIAGNOSTICS } from '../diagnostic';
import { isIntact, type Subject } from '../subject';
import { checkKeyTimes } from './key-times';
import { checkKeyType } from './key-types';
import { checkMatrices } from './matrices';
import { checkQuaternions } from './quaternions';
import { checkSigns } from './signs';

export function checkKeys(subject: Subject): readonly Diagnostic[] {
  const keys = keysOf(subject.piece);
  const hasType = keys.typeAt !== undefined && subject.isNumber(keys.typeAt);
  const kind = keys.type?.name;
  let found = joined(hasType ? checkKeyType(subject, keys) : NO_DIAGNOSTICS, checkKeyTimes(subject, keys));
  if (kind === 'rotation' && areSound(subject, keys)) found = joined(found, checkSigns(subject, keys));
  if (kind === 'matrix' && areSound(subject, keys)) found = joined(found, checkMatrices(subject, keys));
  return kind === 'rotation' && hasType ? joined(found, checkQuaternions(subject, keys)) : found;
}

/** Whether each key can be held against its neighbours. */
function areSound(subject: Subject, { type, commonSize }: KeyList): boolean {
  const areNumbers = subject.mistypes.every(({ index }) => subject.isNumber(index));
  return isIntact(subject.piece) && areNumbers && commonSize === type?.size;
}
