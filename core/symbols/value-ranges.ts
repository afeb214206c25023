// The stretches of an object's values that its members and their elements take up.
import type { ObjectPiece } from '../format/piece';
import type { Member } from '../format/template';
import { endOf, lengthOf } from '../format/values/elements';
import { pathTo } from '../format/values/path';

/** Indexes of `values.numbers`, both included. */
export interface ValueRange {
  readonly first: number;
  readonly last: number;
}

/** The members and elements that hold the value at `index`, outermost first. */
export function rangesAround({ template, values }: ObjectPiece, index: number): ValueRange[] {
  const { numbers } = values;
  const ranges: ValueRange[] = [];
  let at = 0;
  for (const { owner, member, element } of template ? pathTo(template, values, index) : []) {
    const starts = memberStarts(owner.members.slice(0, owner.members.indexOf(member) + 1), numbers, at);
    const [first, end] = starts.slice(-2);
    at = endOf(member.type, element, numbers, first);
    ranges.push({ first, last: end - 1 }, { first: at, last: endOf(member.type, 1, numbers, at) - 1 });
  }
  return ranges;
}

/** Where each member of the instance at `at` starts, and lastly where they end. */
function memberStarts(members: readonly Member[], numbers: Float64Array, at: number): number[] {
  const starts = [at];
  const counts: number[] = [];
  for (const [index, member] of members.entries()) {
    counts.push(numbers[starts[index]]);
    starts.push(endOf(member.type, lengthOf(member, counts), numbers, starts[index]));
  }
  return starts;
}
