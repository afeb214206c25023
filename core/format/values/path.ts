import type { Member, Template } from '../template';
import { countedRowOf } from './counted-row';
import { lengthOf } from './elements';
import type { Values } from './values';

/** One level of the way to a value, such as `keys[3]`. */
export interface PathStep {
  readonly owner: Template;
  readonly member: Member;
  /** The index in the array; 0 for a member that is none. */
  readonly element: number;
}

/** The members that lead to the value at `index`, outermost first; empty if it belongs to none. */
export function pathTo(template: Template, { numbers, memberStarts }: Values, index: number): PathStep[] {
  const path: PathStep[] = [];
  let at = 0;

  /** Moves `at` past one instance of `owner`, unless the value is in it. */
  function isWithin(owner: Template): boolean {
    const counts: number[] = [];
    for (const member of owner.members) {
      const length = lengthOf(member, counts);
      counts.push(numbers[at]);
      const element = findElement(member, length);
      if (element === undefined) continue;
      path.unshift({ owner, member, element });
      return true;
    }
    return false;
  }

  function findElement({ type }: Member, length: number): number | undefined {
    // Elements of one size are skipped by arithmetic; others have to be walked.
    let element = 0;
    if (type.slots) {
      const size = type.slots.length;
      element = size === 0 ? length : Math.min(length, Math.floor((index - at) / size));
      at += element * size;
    }
    const row = type.kind === 'template' && countedRowOf(type);
    for (; row && element < length && at + row.head + numbers[at + row.head - 1] <= index; element++) {
      at += row.head + numbers[at + row.head - 1];
    }
    for (; element < length; element++) if (type.kind === 'primitive' || isWithin(type)) return element;
    return undefined;
  }

  if (index >= 0 && index < memberStarts[memberStarts.length - 1]) isWithin(template);
  return path;
}

/** Such as "keys[3].tfkeys.values[0]". */
export function describePath(path: readonly PathStep[]): string {
  return path
    .map(({ member, element }) => (member.name || member.type.name) + (member.isArray ? `[${element}]` : ''))
    .join('.');
}
