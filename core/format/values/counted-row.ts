// Faces and keys are most of the values that have no fixed size, and both are a few values of which the last counts
// those that follow. Such rows are passed by a flat loop, where other templates need recursion.
import { memo } from '../../memo';
import type { Template } from '../template';
import * as ValueKind from '../value-kind';
import { countEqual, endOfRepeats } from './alike';
import type { ValueRun } from './run';

export interface CountedRow {
  /** The number of integers before the items, the count included. */
  readonly head: number;
  /** The `ValueKind` of the items. */
  readonly item: number;
  /** The members of the template, and of those within it. */
  readonly members: number;
}

/** Counts are compared before kinds, so this bounds the work that is in vain where only kinds differ. */
const MOST_TWINS = 1024;

/** None for a template of another build. */
export const countedRowOf: (template: Template) => CountedRow | undefined = memo(({ members }: Template) => {
  const last = members.at(-1);
  const head = members.length - 1;
  const hasPlainHead = members
    .slice(0, head)
    .every(({ type, isArray }) => !isArray && type.kind === 'primitive' && type.slots[0] === ValueKind.Integer);
  if (last?.fixedLength !== 1 || !hasPlainHead) return undefined;
  if (last.type.kind === 'primitive') {
    const isCounted = last.countedBy.length === 1 && last.countedBy[0] === head - 1;
    return isCounted ? { head, item: last.type.slots[0], members: members.length } : undefined;
  }
  const inner = last.isArray ? undefined : countedRowOf(last.type);
  return inner && { head: head + inner.head, item: inner.item, members: members.length + inner.members };
});

/** Where the row at `from` ends, if it is complete before `to` and each value is of the right kind; otherwise -1. */
export function endOfSoundRow(
  { head, item }: CountedRow,
  { numbers, kinds }: ValueRun,
  from: number,
  to: number,
): number {
  const items = from + head;
  if (items > to) return -1;
  const count = numbers[items - 1];
  if (!(count >= 0 && count <= to - items)) return -1;
  const end = items + (count | 0);
  let wrong = 0;
  for (let at = from; at < items; at++) wrong |= kinds[at] ^ ValueKind.Integer;
  for (let at = items; at < end; at++) wrong |= kinds[at] ^ item;
  return wrong === 0 ? end : -1;
}

/** How many rows straight after the one from `start` to `end` have its count and its kinds, up to `most`. */
export function countTwins(
  head: number,
  { numbers, kinds }: ValueRun,
  start: number,
  end: number,
  most: number,
): number {
  const size = end - start;
  const wanted = Math.min(most, MOST_TWINS);
  const rows = head > 0 ? countEqual(numbers, start + head - 1, size, wanted + 1) - 1 : wanted;
  return Math.floor((endOfRepeats(kinds, size, end, end + rows * size) - end) / size);
}
