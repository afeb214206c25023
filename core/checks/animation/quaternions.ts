import type { Span, TextEdit } from '../../format/span';
import { t, tn } from '../../l10n';
import { dot } from '../../math/quaternion';
import { KEY_HEAD, type KeyList } from '../../scene/keys';
import { rounded } from '../../wording';
import { type Diagnostic, diagnostic, type Fix, folded } from '../diagnostic';
import type { Subject } from '../subject';
import { wholeKeys } from './whole-keys';

/** Wide enough for 0.7 typed by hand, and for exporters that sample between keys without normalising. */
const LENGTH_TOLERANCE = 0.02;
const SHORTEST_USABLE = 1e-6;
const DECIMALS = 6;
const COMPONENTS = [0, 1, 2, 3];

export function checkQuaternions(subject: Subject, keys: KeyList): Diagnostic[] {
  const suspects = keysNotOfLengthOne(subject.piece.values.numbers, keys.starts);
  return suspects.length > 0 ? reportLengths(subject, keys, wholeKeys(subject, keys, suspects)) : [];
}

function keysNotOfLengthOne(numbers: Float64Array, starts: readonly number[]): number[] {
  const suspects: number[] = [];
  for (let key = 0; key < starts.length; key++) {
    const at = starts[key] + KEY_HEAD;
    if (numbers[at - 1] !== COMPONENTS.length) continue;
    const w = numbers[at];
    const x = numbers[at + 1];
    const y = numbers[at + 2];
    const z = numbers[at + 3];
    const length = Math.sqrt(w * w + x * x + y * y + z * z);
    if (!(Math.abs(length - 1) <= LENGTH_TOLERANCE)) suspects.push(key);
  }
  return suspects;
}

function reportLengths(subject: Subject, keys: KeyList, suspects: readonly number[]): Diagnostic[] {
  const indexOf = (key: number, component: number): number => keys.starts[key] + KEY_HEAD + component;
  const { numbers } = subject.piece.values;
  const lengthOf = (key: number): number => {
    const at = indexOf(key, 0);
    return Math.sqrt(dot(numbers, at, numbers, at));
  };
  const spanOf = (key: number): Span => subject.places.span(indexOf(key, 0), indexOf(key, 3));
  const zero: number[] = [];
  const scaled: number[] = [];
  for (const key of suspects) {
    if (subject.areNumbers(indexOf(key, 0), COMPONENTS.length))
      (lengthOf(key) < SHORTEST_USABLE ? zero : scaled).push(key);
  }

  const normalised = (key: number): TextEdit[] =>
    COMPONENTS.map((component) => ({
      ...subject.places.span(indexOf(key, component)),
      text: (numbers[indexOf(key, component)] / lengthOf(key)).toFixed(DECIMALS),
    }));
  const normalise: Fix = {
    title: tn(scaled.length, 'Normalise this rotation', 'Normalise these {0} rotations'),
    titleForAll: t('Normalise all rotations'),
    isSafe: false,
    edits: () => scaled.flatMap(normalised),
  };
  const unturn: Fix = {
    title: t('Leave the frame unturned'),
    isSafe: false,
    edits: () => zero.map((key) => ({ ...subject.places.span(indexOf(key, 0)), text: '1.0' })),
  };
  return [
    ...folded(zero, spanOf, (key, span) => {
      const message = t(
        'The quaternion at tick {0} is zero, which is no rotation at all. To leave a frame unturned, write 1.0, 0.0, 0.0, 0.0.',
        keys.time(key),
      );
      return diagnostic('quaternion-zero', span, message, [unturn]);
    }),
    ...folded(scaled, spanOf, (key, span) => {
      const message = t(
        'A rotation is a quaternion of length 1, but the one at tick {0} has length {1}. Divide its four values by that.',
        keys.time(key),
        rounded(lengthOf(key)),
      );
      return diagnostic('quaternion-not-unit', span, message, [normalise]);
    }),
  ];
}
