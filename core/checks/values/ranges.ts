// Numbers that are too large for their type.
import type { MemberType, Template } from '../../format/template';
import { LEAST_LARGE_NUMBER } from '../../format/values/run';
import { t } from '../../l10n';
import { memo } from '../../memo';
import { printable } from '../../wording';
import { type Diagnostic, diagnostic, folded, NO_DIAGNOSTICS } from '../diagnostic';
import { isIntact, type Subject } from '../subject';
import { slotsAt } from './slots';

type Range = readonly [least: number, most: number];

const ANY: Range = [-Infinity, Infinity];
/** FLT_MAX, rounded up as exporters print it. */
const LARGEST_FLOAT = 3.403e38;
const MOST_SUSPECTS = 100_000;

const BITS: Partial<Record<string, number>> = {
  CHAR: 8,
  UCHAR: 8,
  BYTE: 8,
  WORD: 16,
  SWORD: 16,
  DWORD: 32,
  SDWORD: 32,
  ULONGLONG: 64,
};
const SIGNED = ['CHAR', 'SWORD', 'SDWORD'];

/** Whether an integer type has this very value. */
export function holdsInteger({ name }: MemberType, value: number): boolean {
  const size = 2 ** (BITS[name] ?? 0);
  const least = SIGNED.includes(name) ? -size / 2 : 0;
  return value >= least && value < least + size;
}

/** What fits into the bits of a type, or of each of its members. Exporters write -1 for a DWORD with all bits set. */
const rangeOf: (type: MemberType) => Range = memo((type: MemberType): Range => {
  if (type.kind === 'template') {
    const ranges = type.members.map((member) => rangeOf(member.type));
    return [Math.max(...ranges.map(([least]) => least)), Math.min(...ranges.map(([, most]) => most))];
  }
  const bits = BITS[type.name];
  if (bits) return [-(2 ** (bits - 1)), 2 ** bits - 1];
  return type.name === 'FLOAT' ? [-LARGEST_FLOAT, LARGEST_FLOAT] : ANY;
});

export function checkRanges(subject: Subject): readonly Diagnostic[] {
  const { piece } = subject;
  if (!piece.template || !isIntact(piece)) return NO_DIAGNOSTICS;
  const common = rangeOf(piece.template);
  const isRoomy = common[0] <= -LEAST_LARGE_NUMBER && common[1] >= LEAST_LARGE_NUMBER;
  if (isRoomy && piece.writing?.hasLargeNumber === false) return NO_DIAGNOSTICS;
  const suspects = indexesOutside(piece.values.numbers, common);
  return suspects.length > 0 ? reportOutside(subject, piece.template, suspects) : NO_DIAGNOSTICS;
}

function reportOutside(subject: Subject, template: Template, suspects: readonly number[]): Diagnostic[] {
  const { piece, places, mistypes } = subject;
  const { numbers } = piece.values;
  const mistyped = new Set(mistypes.map(({ index }) => index));
  const outside = slotsAt(template, piece.values, suspects).filter(({ index, member }) => {
    const [least, most] = rangeOf(member.type);
    return (numbers[index] < least || numbers[index] > most) && !mistyped.has(index);
  });
  return folded(
    outside,
    ({ index }) => places.span(index),
    ({ index, member }, span) => {
      const message = t(
        '{0} is a {1}, which cannot hold {2}. Write a number nearer to 0.',
        printable(subject.nameOf(index)),
        member.type.name,
        numbers[index],
      );
      return diagnostic('number-out-of-range', span, message);
    },
  );
}

function indexesOutside(numbers: Float64Array, [least, most]: Range): number[] {
  const indexes: number[] = [];
  for (let index = 0; index < numbers.length; index++) {
    const value = numbers[index];
    if ((value < least || value > most) && indexes.push(index) === MOST_SUSPECTS) break;
  }
  return indexes;
}
