import type { Member, Template } from '../template';
import { elementNear, lengthOf } from './elements';
import type { PathStep } from './path';
import type { Values } from './values';

export interface WalkStep extends PathStep {
  /** The number of elements; 1 for a member that is no array. */
  readonly length: number;
  /** The index of the element's first value. */
  readonly start: number;
}

/** The path is only good during the call. */
export type ValueVisitor = (index: number, path: readonly WalkStep[]) => void;

/** Visits the values from `from` up to `to` that belong to a member, without walking through those before them. */
export function walkValues(
  template: Template,
  { numbers, memberStarts }: Values,
  from: number,
  to: number,
  visit: ValueVisitor,
): void {
  const path: WalkStep[] = [];

  /** Gives the index at which it stopped. */
  function walk(owner: Template, member: Member, length: number, first: number): number {
    const { type } = member;
    if (type.slots?.length === 0) return first;
    let { element, start } = elementNear(type, length, numbers, first, from);
    for (; element < length && start < to; element++) {
      path.push({ owner, member, element, length, start });
      if (type.kind === 'primitive') visit(start++, path);
      else start = walkMembers(type, start);
      path.pop();
    }
    return start;
  }

  function walkMembers(owner: Template, start: number): number {
    const counts: number[] = [];
    let at = start;
    for (const member of owner.members) {
      counts.push(numbers[at]);
      at = walk(owner, member, lengthOf(member, counts), at);
    }
    return at;
  }

  const counts = memberStarts.map((start) => numbers[start]);
  for (const [i, member] of template.members.slice(0, memberStarts.length - 1).entries()) {
    if (memberStarts[i + 1] > from) walk(template, member, lengthOf(member, counts), memberStarts[i]);
  }
}
