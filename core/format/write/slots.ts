import type { Member, Primitive, Template } from '../template';
import { lengthOf as declaredLengthOf } from '../values/elements';

/** The number of elements of a member. `counts` has the first value of each earlier one. */
export function lengthOf(member: Member, counts: readonly number[]): number {
  // However many there are of a template without values, there is nothing to walk through.
  return member.type.slots?.length === 0 ? 0 : declaredLengthOf(member, counts);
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
