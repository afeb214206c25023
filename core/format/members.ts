import type { ObjectPiece } from './piece';
import type { Span } from './span';
import { standardTemplates } from './standard-templates';
import type { Template } from './template';

/** The values of one member, and where they start among the object's. */
export interface MemberValues {
  readonly start: number;
  readonly numbers: Float64Array;
}

const ABSENT: MemberValues = { start: 0, numbers: new Float64Array() };

/** A member by its standard name. Where the file's own declaration names it otherwise, it is found by position. */
export function memberOf(piece: ObjectPiece, name: string): MemberValues {
  const index = indexOfMember(piece, name);
  if (index < 0) return ABSENT;
  const { numbers, memberStarts } = piece.values;
  return { start: memberStarts[index], numbers: numbers.subarray(memberStarts[index], memberStarts[index + 1]) };
}

/** The indexes of a member's first value and of the one after its last. It costs less than `memberOf`. */
export function extentOfMember(piece: ObjectPiece, name: string): Span {
  const index = indexOfMember(piece, name);
  const { memberStarts } = piece.values;
  return index < 0 ? { start: 0, end: 0 } : { start: memberStarts[index], end: memberStarts[index + 1] };
}

/** -1 also for one that could not be read. */
function indexOfMember({ template, type, values }: ObjectPiece, name: string): number {
  let index = indexIn(template, name);
  if (index < 0) index = indexIn(standardTemplates.find(type), name);
  return index + 1 < values.memberStarts.length ? index : -1;
}

function indexIn(template: Template | undefined, name: string): number {
  const members = template?.members ?? [];
  for (let index = 0; index < members.length; index++) if (members[index].name === name) return index;
  return -1;
}

export function numbersOf(piece: ObjectPiece, name: string): Float64Array {
  return memberOf(piece, name).numbers;
}

/** The index of a member's first value, if it has one. */
export function startOfMember(piece: ObjectPiece, name: string): number | undefined {
  const index = indexOfMember(piece, name);
  const { memberStarts } = piece.values;
  return index >= 0 && memberStarts[index] < memberStarts[index + 1] ? memberStarts[index] : undefined;
}

export function numberOf(piece: ObjectPiece, name: string): number | undefined {
  const start = startOfMember(piece, name);
  return start === undefined ? undefined : piece.values.numbers[start];
}

export function stringOf(piece: ObjectPiece, name: string): string {
  return piece.values.strings.at(numberOf(piece, name) ?? Infinity) ?? '';
}
