// Finds where rows end. A repair passes over a giant object up to ten times, so these loops look at nothing but bytes.
import type { MemberType, Template } from '../template';
import * as ValueKind from '../value-kind';
import { endOfRepeats } from './alike';
import { countedRowOf, countTwins } from './counted-row';
import { endsLine, separatorsOf } from './gap';
import * as GapCode from './gap-code';
import type { ValueRun } from './run';

export interface Punctuated {
  readonly run: ValueRun;
  /** The `GapCode` of what follows each value. */
  readonly gaps: Uint8Array;
}

/** A way to mark the last value of a row. */
export interface RowEnd {
  /** 1 for each `GapCode` that does. */
  readonly codes: Uint8Array;
  /** Whether a float does, if an integer follows it. */
  readonly isAfterFloats: boolean;
}

function byGap(endsRow: (code: number) => boolean): RowEnd {
  const codes = Uint8Array.from({ length: GapCode.Largest + 1 }, (_, code) => Number(endsRow(code)));
  return { codes, isAfterFloats: false };
}

export const ONE_SEMICOLON = byGap((code) => code >= GapCode.OneSemicolon);
export const TWO_SEMICOLONS = byGap((code) => code >= 2 * GapCode.OneSemicolon);
export const TWO_SEPARATORS = byGap((code) => separatorsOf(code) >= 2);
export const THREE_SEPARATORS = byGap((code) => separatorsOf(code) >= 3);
export const LINE_END = byGap(endsLine);
export const NO_MARK = byGap(() => false);
export const LAST_FLOAT: RowEnd = { codes: NO_MARK.codes, isAfterFloats: true };

/** The index of the first value from `from` on that ends a row, or `to` if none before that does. */
export function nextRowEnd({ run: { kinds }, gaps }: Punctuated, mark: RowEnd, from: number, to: number): number {
  const { codes, isAfterFloats } = mark;
  let at = from;
  if (isAfterFloats) while (at < to && !(kinds[at] === ValueKind.Float && kinds[at + 1] === ValueKind.Integer)) at++;
  else while (at < to && codes[gaps[at]] === 0) at++;
  return at;
}

/** A shift that begins or ends elsewhere shows within so many elements of an end. */
const ELEMENTS_SAMPLED = 2;

/** Whether elements of a fixed size, laid end to end over a range, cut across the rows that were written there. */
export function isOutOfStep(search: Punctuated, type: MemberType, from: number, to: number): boolean {
  const size = type.slots?.length ?? 0;
  if (size < 2) return false;
  const cutsAcross = (start: number): boolean => {
    const last = start + size - 1;
    return separatorsOf(search.gaps[last]) < 2 && nextRowEnd(search, TWO_SEPARATORS, start, last) < last;
  };
  for (let sampled = size; sampled <= Math.min(ELEMENTS_SAMPLED * size, to - from); sampled += size) {
    if (cutsAcross(from + sampled - size) || cutsAcross(to - sampled)) return true;
  }
  return false;
}

/**
 * A number of rows after a sound one that have its punctuation, kinds and count, and end before `to`. Whatever is said
 * of that row holds for them too.
 */
export function rowsAlike({ run, gaps }: Punctuated, type: Template, start: number, end: number, to: number): number {
  const size = end - start;
  const head = type.slots ? 0 : countedRowOf(type)?.head;
  if (head === undefined || (head > 0 && run.numbers[start + head - 1] !== size - head)) return 0;
  const twins = countTwins(head, run, start, end, Math.floor((to - end) / size));
  const rows = Math.floor((endOfRepeats(gaps, size, end, end + twins * size) - end) / size);
  // Where the last of them ends may depend on what follows it.
  return Math.max(0, rows - 1);
}
