import type { Member, Primitive, Template } from '../template';

/** The number of elements of a member. `counts` has the first value of each earlier one. */
export function lengthOf({ type, fixedLength, countedBy }: Member, counts: readonly number[]): number {
  // However many there are of a template without values, there is nothing to walk through.
  if (type.slots?.length === 0) return 0;
  return countedBy.reduce((product, index) => product * counts[index], fixedLength);
}

/** Calls back with the type of each value, in order. The values must fit the template. */
export function forEachSlot(
  template: Template,
  numbers: Float64Array,
  visit: (type: Primitive, index: number) => void,
): void {
  let at = 0;
  function walk({ members }: Template): void {
    const counts: number[] = [];
    for (const member of members) {
      const { type } = member;
      const length = lengthOf(member, counts);
      counts.push(numbers[at]);
      for (let i = 0; i < length; i++) {
        if (type.kind === 'primitive') visit(type, at++);
        else walk(type);
      }
    }
  }
  walk(template);
}
