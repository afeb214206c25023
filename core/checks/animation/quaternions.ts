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
  const { zero, scaled } = sortByLength(subject.piece.values.numbers, keys.starts);
  if (zero.length + scaled.length === 0) return [];
  const written = (suspects: number[]): number[] =>
    subject.areAllNumbers
      ? wholeKeys(subject, keys, suspects)
      : wholeKeys(subject, keys, suspects).filter((key) => subject.areNumbers(indexOf(keys, key), COMPONENTS.length));
  return [...reportZero(subject, keys, written(zero)), ...reportScaled(subject, keys, written(scaled))];
}

function sortByLength(numbers: Float64Array, starts: readonly number[]): Record<'zero' | 'scaled', number[]> {
  const suspects = { zero: [] as number[], scaled: [] as number[] };
  for (let key = 0, { length: keys } = starts; key < keys; key++) {
    const at = starts[key] + KEY_HEAD;
    if (numbers[at - 1] !== 4) continue;
    const w = numbers[at];
    const x = numbers[at + 1];
    const y = numbers[at + 2];
    const z = numbers[at + 3];
    const length = Math.sqrt(w * w + x * x + y * y + z * z);
    if (length - 1 <= LENGTH_TOLERANCE && 1 - length <= LENGTH_TOLERANCE) continue;
    (length < SHORTEST_USABLE ? suspects.zero : suspects.scaled).push(key);
  }
  return suspects;
}

function indexOf({ starts }: KeyList, key: number): number {
  return starts[key] + KEY_HEAD;
}

function spanOf({ places }: Subject, first: number): Span {
  return places.span(first, first + COMPONENTS.length - 1);
}

function reportZero(subject: Subject, keys: KeyList, zero: readonly number[]): Diagnostic[] {
  return folded(
    zero,
    (key) => spanOf(subject, indexOf(keys, key)),
    (first, span) => {
      const message = t(
        'The quaternion at tick {0} is zero, which is no rotation at all. To leave a frame unturned, write 1.0, 0.0, 0.0, 0.0.',
        keys.time(first),
      );
      const edits = (): TextEdit[] => zero.map((key) => ({ ...subject.places.span(indexOf(keys, key)), text: '1.0' }));
      return diagnostic('quaternion-zero', span, message, [
        { title: t('Leave the frame unturned'), isSafe: false, edits },
      ]);
    },
  );
}

function reportScaled(subject: Subject, keys: KeyList, scaled: readonly number[]): Diagnostic[] {
  const { numbers } = subject.piece.values;
  const lengthAt = (at: number): number => Math.sqrt(dot(numbers, at, numbers, at));
  const normalised = (at: number): TextEdit[] =>
    COMPONENTS.map((component) => ({
      ...subject.places.span(at + component),
      text: (numbers[at + component] / lengthAt(at)).toFixed(DECIMALS),
    }));
  return folded(
    scaled,
    (key) => spanOf(subject, indexOf(keys, key)),
    (first, span) => {
      const message = t(
        'A rotation is a quaternion of length 1, but the one at tick {0} has length {1}. Divide its four values by that.',
        keys.time(first),
        rounded(lengthAt(indexOf(keys, first))),
      );
      const normalise: Fix = {
        title: tn(scaled.length, 'Normalise this rotation', 'Normalise these {0} rotations'),
        titleForAll: t('Normalise all rotations'),
        isSafe: false,
        edits: () => scaled.flatMap((key) => normalised(indexOf(keys, key))),
      };
      return diagnostic('quaternion-not-unit', span, message, [normalise]);
    },
  );
}
