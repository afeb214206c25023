import type { Amount } from '../../amounts';
import { memberOf } from '../../format/members';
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

/** @param suspects Where the indices that are outside the pool stand among the object's numbers. */
export function reportIndices(
  subject: Subject,
  { size, amount, effects }: Pool,
  suspects: readonly number[],
): Diagnostic[] {
  if (suspects.length === 0) return [];
  const { numbers } = subject.piece.values;
  return folded(
    suspects.filter((at) => subject.isNumber(at)),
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

/** For a member whose rows of `stride` values each start with an index. Only `mostRows` of them are looked at. */
export function checkIndexRows(
  part: Subject,
  pool: Pool,
  member: string,
  stride = 1,
  mostRows = Infinity,
): Diagnostic[] {
  const { start, numbers } = memberOf(part.piece, member);
  const end = start + Math.ceil(Math.min(numbers.length, mostRows * stride));
  return reportIndices(part, pool, indicesOutside(part.piece.values.numbers, start, end, stride, pool.size));
}

function indicesOutside(numbers: Float64Array, from: number, to: number, stride: number, size: number): number[] {
  const outside: number[] = [];
  for (let at = from; at < to; at += stride) {
    const index = numbers[at];
    if (index < 0 || index >= size) outside.push(at);
  }
  return outside;
}
