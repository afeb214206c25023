import type { Member, Template } from '../../format/template';
import { lengthOf } from '../../format/values/elements';
import type { Values } from '../../format/values/values';

/** A value, and the member of a primitive type that it is for. */
export interface Slot {
  readonly index: number;
  readonly member: Member;
}

/** The slots of the values at `indexes`, which ascend. All values must fit the template. */
export function slotsAt(template: Template, { numbers }: Values, indexes: readonly number[]): Slot[] {
  const slots: Slot[] = [];
  const isNextBefore = (end: number): boolean => indexes[slots.length] < end;
  let at = 0;

  function walk(member: Member, length: number): void {
    const { type } = member;
    const end = type.slots ? at + type.slots.length * length : Infinity;
    if (type.kind === 'primitive') while (isNextBefore(end)) slots.push({ index: indexes[slots.length], member });
    else if (type.slots) walkRows(type, type.slots.length, end);
    else for (let i = 0; i < length && isNextBefore(end); i++) walkMembers(type);
    if (type.slots) at = end;
  }

  /** Where all have one size, only those with a value that is asked for are walked. */
  function walkRows(type: Template, size: number, end: number): void {
    while (at < end && isNextBefore(end)) {
      at += Math.max(0, Math.floor((indexes[slots.length] - at) / size)) * size;
      walkMembers(type);
    }
  }

  function walkMembers({ members }: Template): void {
    const counts: number[] = [];
    for (const member of members) {
      const length = lengthOf(member, counts);
      counts.push(numbers[at]);
      walk(member, length);
    }
  }

  walkMembers(template);
  return slots;
}
