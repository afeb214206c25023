import type { Span, TextEdit } from '../../format/span';
import { t, tn } from '../../l10n';
import { dot } from '../../math/quaternion';
import { KEY_HEAD, type KeyList } from '../../scene/keys';
import { rounded } from '../../wording';
import { type Diagnostic, diagnostic, type Fix, folded } from '../diagnostic';
import type { Subject } from '../subject';

/** Wide enough for 0.7 typed by hand, and for exporters that sample between keys without normalising. */
const LENGTH_TOLERANCE = 0.02;
const SHORTEST_USABLE = 1e-6;
const DECIMALS = 6;
const COMPONENTS = [0, 1, 2, 3];

export function isUnit(numbers: Float64Array, at: number): boolean {
  return Math.abs(Math.sqrt(dot(numbers, at, numbers, at)) - 1) <= LENGTH_TOLERANCE;
}

export function checkQuaternions(subject: Subject, keys: KeyList, whole: readonly number[]): Diagnostic[] {
  if (keys.type?.name !== 'rotation') return [];
  const indexOf = (key: number, component: number): number => keys.starts[key] + KEY_HEAD + component;
  const { numbers } = subject.piece.values;
  const lengthOf = (key: number): number => {
    const at = indexOf(key, 0);
    return Math.sqrt(dot(numbers, at, numbers, at));
  };
  const spanOf = (key: number): Span => subject.places.span(indexOf(key, 0), indexOf(key, 3));
  const odd = whole.filter(
    (key) =>
      keys.size(key) === COMPONENTS.length &&
      !isUnit(numbers, indexOf(key, 0)) &&
      subject.areNumbers(indexOf(key, 0), COMPONENTS.length),
  );
  if (odd.length === 0) return [];
  const zero = odd.filter((key) => lengthOf(key) < SHORTEST_USABLE);
  const scaled = odd.filter((key) => lengthOf(key) >= SHORTEST_USABLE);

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
