// A quaternion and its negative are the same rotation, but Direct3D blends the numbers as they are written.
import type { Span, TextEdit } from '../../format/span';
import { t } from '../../l10n';
import { dot } from '../../math/quaternion';
import { KEY_HEAD, type KeyList } from '../../scene/keys';
import { type Diagnostic, diagnostic, type Fix, folded } from '../diagnostic';
import type { Subject } from '../subject';

const COMPONENTS = [0, 1, 2, 3];
/** At half a turn both ways are equally long, and rounding decides. */
const HALF_TURN = -0.01;
/** Beyond this the long way is nearly a whole turn between two keys, which nobody means. */
const SURELY_UNMEANT = -0.95;

export function checkSigns(subject: Subject, keys: KeyList): Diagnostic[] {
  const flips = flipsAmong(subject.piece.values.numbers, keys.starts);
  return flips.length > 0 ? reportFlips(subject, keys, flips) : [];
}

function flipsAmong(numbers: Float64Array, starts: readonly number[]): number[] {
  const flips: number[] = [];
  for (let key = 1; key < starts.length; key++) {
    const a = starts[key - 1] + KEY_HEAD;
    const b = starts[key] + KEY_HEAD;
    const cosine =
      numbers[a] * numbers[b] +
      numbers[a + 1] * numbers[b + 1] +
      numbers[a + 2] * numbers[b + 2] +
      numbers[a + 3] * numbers[b + 3];
    if (!(cosine >= HALF_TURN)) flips.push(key);
  }
  return flips;
}

function reportFlips({ piece, places }: Subject, keys: KeyList, flips: readonly number[]): Diagnostic[] {
  const { numbers } = piece.values;
  const at = (key: number): number => keys.starts[key] + KEY_HEAD;
  const lengthOf = (key: number): number => Math.hypot(...COMPONENTS.map((k) => numbers[at(key) + k]));
  const isSafe = flips.every(
    (key) => dot(numbers, at(key - 1), numbers, at(key)) < SURELY_UNMEANT * lengthOf(key - 1) * lengthOf(key),
  );
  const negate = (key: number): TextEdit[] =>
    COMPONENTS.filter((k) => numbers[at(key) + k] !== 0).map((k) => negation(piece.text, places.span(at(key) + k)));
  const edits: Fix['edits'] = () => {
    const flipped = new Set(flips);
    let isNegated = false;
    return keys.starts.flatMap((_, key) => {
      if (flipped.has(key)) isNegated = !isNegated;
      return isNegated ? negate(key) : [];
    });
  };
  return folded(
    flips,
    (key) => places.span(at(key), at(key) + 3),
    (key, span) => {
      const message = t(
        'The rotation at tick {0} has the opposite sign to the one before it. Negating its four values keeps the pose and shortens the turn.',
        keys.time(key),
      );
      return diagnostic('quaternion-sign', span, message, [
        { title: t('Make the rotations turn the short way'), isSafe, edits },
      ]);
    },
  );
}

function negation(text: string, { start }: Span): TextEdit {
  if (text[start] === '-') return { start, end: start + 1, text: text[start + 1] === '.' ? '0' : '' };
  return { start, end: text[start] === '+' ? start + 1 : start, text: '-' };
}
