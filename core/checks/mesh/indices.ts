import type { Amount } from '../../amounts';
import { memberOf } from '../../format/members';
import { Offsets } from '../../format/offsets';
import type { ObjectPiece } from '../../format/piece';
import { countEqual } from '../../format/values/alike';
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
  const { size } = pool;
  const end = Math.min(numbers.length, mostRows * stride);
  const suspects: number[] = [];
  for (let at = 0; at < end; at += stride) if (numbers[at] < 0 || numbers[at] >= size) suspects.push(start + at);
  return reportIndices(part, pool, suspects);
}

/** Where the count of corners of each face stands among the object's numbers. */
export function faceStartsOf(piece: ObjectPiece, member: string): Uint32Array {
  const { start, numbers } = memberOf(piece, member);
  const starts = new Offsets();
  // The counts are only known to be true under the standard template, and a file may declare another.
  for (let at = 0; at < numbers.length;) {
    const corners = numbers[at];
    if (!(corners >= 0 && at + corners < numbers.length)) break;
    const size = (corners | 0) + 1;
    if (size !== corners + 1) {
      starts.push(start + at);
      break;
    }
    for (
      let faces = countEqual(numbers, at, size, Math.floor((numbers.length - at) / size));
      faces > 0;
      faces--, at += size
    )
      starts.push(start + at);
  }
  return starts.all;
}
