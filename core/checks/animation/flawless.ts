// Most of a large file is keys with nothing wrong. One pass tells that, where the rules would each make their own.
import type { ObjectPiece } from '../../format/piece';
import { dot } from '../../math/quaternion';
import { KEY_HEAD, type KeyList } from '../../scene/keys';
import { isUnit } from './quaternions';
import { HALF_TURN } from './signs';

/** True only if no rule on keys would find anything. Matrices are always left to the rules. */
export function areKeysFlawless(
  { values: { numbers, miscounts } }: ObjectPiece,
  { type, starts, commonSize }: KeyList,
): boolean {
  if (!type || type.name === 'matrix' || type.size !== commonSize || miscounts.length > 0) return false;
  const isRotation = type.name === 'rotation';
  let before = -1;
  for (let key = 0; key < starts.length; key++) {
    const time = numbers[starts[key]];
    if (time <= before || !Number.isInteger(time)) return false;
    before = time;
    if (!isRotation) continue;
    const at = starts[key] + KEY_HEAD;
    if (!isUnit(numbers, at)) return false;
    if (key > 0 && !(dot(numbers, starts[key - 1] + KEY_HEAD, numbers, at) >= HALF_TURN)) return false;
  }
  return true;
}
