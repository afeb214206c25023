// The stretches of an object's values that its members and their elements take up.
import type { ObjectPiece } from '../format/piece';
import type { Member, MemberType } from '../format/template';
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
    at = skip(member.type, element, numbers, first);
    ranges.push({ first, last: end - 1 }, { first: at, last: skip(member.type, 1, numbers, at) - 1 });
  }
  return ranges;
}

/** Where each member of the instance at `at` starts, and lastly where they end. */
function memberStarts(members: readonly Member[], numbers: Float64Array, at: number): number[] {
  const starts = [at];
  for (const [index, { type, countedBy, fixedLength }] of members.entries()) {
    const length = countedBy.reduce((product, count) => product * numbers[starts[count]], fixedLength);
    starts.push(skip(type, length, numbers, starts[index]));
  }
  return starts;
}

/** Where `count` instances of a type end. */
function skip(type: MemberType, count: number, numbers: Float64Array, at: number): number {
  if (type.kind === 'primitive') return at + count;
  if (type.slots) return at + count * type.slots.length;
  let end = at;
  for (let i = 0; i < count; i++) end = memberStarts(type.members, numbers, end)[type.members.length];
  return end;
}
