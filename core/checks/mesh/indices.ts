import type { Amount } from '../../amounts';
import { memberOf } from '../../format/members';
import type { ObjectPiece } from '../../format/piece';
import { t, tn } from '../../l10n';
import { sentences } from '../../wording';
import { affecting, type Diagnostic, diagnostic, folded } from '../diagnostic';
import type { Effects } from '../effects';
import type { Subject } from '../subject';

/** What a list of indices points into. */
export interface Pool {
  readonly size: number;
  readonly amount: Amount;
  /** Of an index that is outside it. */
  readonly effects: Effects;
}

export function checkIndices(
  subject: Subject,
  { size, amount, effects }: Pool,
  forEachIndex: (visit: (at: number) => void) => void,
): Diagnostic[] {
  const { numbers } = subject.piece.values;
  const outside: number[] = [];
  forEachIndex((at) => {
    if ((numbers[at] < 0 || numbers[at] >= size) && subject.isNumber(at)) outside.push(at);
  });
  return folded(
    outside,
    (at) => subject.places.span(at),
    (at, span) => {
      const message = sentences(
        tn(
          size,
          '{1} is {2}, but there is {3}.',
          '{1} is {2}, but there are {3}.',
          subject.nameOf(at),
          numbers[at],
          amount(size),
        ),
        size > 0 ? t('Use an index from 0 to {0}.', size - 1) : t('Add what it points at.'),
      );
      return affecting(diagnostic('index-out-of-range', span, message), effects);
    },
  );
}

/** For a member whose rows of `stride` values each start with an index. */
export function checkIndexRows(part: Subject, pool: Pool, member: string, stride = 1): Diagnostic[] {
  const { start, numbers } = memberOf(part.piece, member);
  return checkIndices(part, pool, (visit) => {
    for (let at = 0; at < numbers.length; at += stride) visit(start + at);
  });
}

/** `start` is where the face's count of corners stands among the object's numbers. */
export function forEachFace(
  piece: ObjectPiece,
  member: string,
  visit: (start: number, corners: number, face: number) => void,
): void {
  const { start, numbers } = memberOf(piece, member);
  // The counts are only known to be true under the standard template, and a file may declare another.
  for (let at = 0, face = 0; numbers[at] >= 0 && at + numbers[at] < numbers.length; at += numbers[at] + 1) {
    visit(start + at, numbers[at], face++);
  }
}
