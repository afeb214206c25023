import { rotationOf } from '../../../core/editing/motion';
import type { ObjectPiece } from '../../../core/format/piece';
import { writtenNumbers } from '../../../core/format/written-values';
import { t, tn } from '../../../core/l10n';
import { KEY_HEAD, keysOf, type KeyType } from '../../../core/scene/keys';
import { lastAtMost } from '../../../core/search';
import { keyTypeOf, labelOf } from './key-types';
import { approximate, code, exact, lines, markedIf, paragraphs } from './markdown';
import { describeMatrix, unreadableNote } from './matrix';
import { describeRotation, storageNote } from './rotation';
import { describeRate, inSeconds, type ShownSet } from './set';

const TIME = 0;
const COUNT = 1;
const UNIT_TOLERANCE = 0.01;

const VECTOR_MEANINGS = {
  scale: () => t("The frame's size along each of its axes. 1 is the normal size."),
  translation: () => t("The frame's position in its parent. It replaces the position in FrameTransformMatrix."),
};

/** Which key of an AnimationKey holds the value at `index`, if any. */
export function keyHolding(piece: ObjectPiece, index: number): number | undefined {
  const keys = keysOf(piece);
  const key = lastAtMost(keys.starts, index);
  return key >= 0 && index < keys.starts[key] + KEY_HEAD + keys.size(key) ? key : undefined;
}

/** One key, with the value at `index` of the object marked. */
export function describeKey(piece: ObjectPiece, key: number, index: number, set: ShownSet | undefined): string {
  const keys = keysOf(piece);
  const start = keys.starts[key];
  const size = keys.size(key);
  const marked = index - start;
  const type = Number.isNaN(keyTypeOf(piece)) ? undefined : keys.type;
  const [ticks] = writtenNumbers(piece, start + TIME, 1);
  const title = [t('**Key {0} of {1}**', key + 1, keys.length), code(`keys[${key}]`), type && labelOf(type)];
  const heading = lines(
    [...title, markedIf(marked === COUNT, tn(size, '{0} value', '{0} values'))].filter(Boolean).join(' · '),
    describeTime(ticks, marked === TIME, set),
  );
  if (!type) return paragraphs(heading, t('The meaning is unknown, because `keyType` is not 0, 1, 2 or 4.'));
  if (size !== type.size) return paragraphs(heading, t('A {0} key needs {1} values.', labelOf(type), type.size));
  return paragraphs(heading, describeValues(type, writtenNumbers(piece, start + KEY_HEAD, size), marked - KEY_HEAD));
}

function describeTime(ticks: number, isMarked: boolean, set: ShownSet | undefined): string {
  const tick = markedIf(isMarked, t('tick {0}', exact(ticks)));
  if (!set) return t('Time: {0}. This key does not play: it is not in an Animation of an AnimationSet.', tick);
  return t('Time: {0} = {1}, at {2}', tick, inSeconds(ticks, set), describeRate(set));
}

function describeValues({ name }: KeyType, values: Float64Array, marked: number): string {
  if (name === 'matrix') return describeMatrix(values, marked);
  const labels = name === 'rotation' ? ['w', 'x', 'y', 'z'] : ['x', 'y', 'z'];
  const row = labels.map((label, i) => markedIf(i === marked, `${label} = ${exact(values[i])}`)).join(', ');
  if (values.some(Number.isNaN)) return lines(row, unreadableNote());
  if (name !== 'rotation') return lines(row, VECTOR_MEANINGS[name]());
  return paragraphs(lines(row, describeQuaternion(values)), storageNote());
}

function describeQuaternion(values: Float64Array): string {
  const length = Math.hypot(...values);
  if (length === 0) return t('Four zeros are not a rotation. For no rotation, write `1.0, 0.0, 0.0, 0.0`.');
  return lines(
    Math.abs(length - 1) > UNIT_TOLERANCE && t('The length is {0}, but should be 1. At length 1:', approximate(length)),
    describeRotation(rotationOf(values)),
  );
}
