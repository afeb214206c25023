import type { ObjectPiece } from '../format/piece';
import type { MemberType } from '../format/template';

const MATRIX_ROW = 4;

/**
 * The values that start a line, by index: each member, each element of an array of templates, and each row of a matrix.
 * There are none where the counts are wrong, as the author's own lines are then what tells the rows apart.
 */
export function rowStartsOf({ template, values }: ObjectPiece): ReadonlySet<number> {
  const starts = new Set<number>();
  if (!template || values.miscounts.length > 0) return starts;
  const { numbers, memberStarts } = values;
  for (const [index, { type, isArray }] of template.members.entries()) {
    const [start, end] = [memberStarts[index], memberStarts[index + 1]];
    starts.add(start);
    if (type.kind === 'primitive') continue;
    if (type.name === 'Matrix4x4') for (let at = start; at < end; at += MATRIX_ROW) starts.add(at);
    else if (isArray) for (let at = start; at < end; at = endOf(type, numbers, at)) starts.add(at);
  }
  return starts;
}

function endOf(type: MemberType, numbers: Float64Array, start: number): number {
  if (type.kind === 'primitive' || type.slots) return start + (type.slots?.length ?? 1);
  let at = start;
  const counts: number[] = [];
  for (const member of type.members) {
    const length = member.countedBy.reduce((product, count) => product * counts[count], member.fixedLength);
    counts.push(numbers[at]);
    if (member.type.slots) at += length * member.type.slots.length;
    else for (let element = 0; element < length; element++) at = endOf(member.type, numbers, at);
  }
  return at;
}
