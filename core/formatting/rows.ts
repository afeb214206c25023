import type { ObjectPiece } from '../format/piece';
import { endOf } from '../format/values/elements';

const MATRIX_ROW = 4;

/**
 * A 1 for each value that starts a line: each member, each element of an array of templates, and each row of a matrix.
 * There are none where the counts are wrong, as the author's own lines are then what tells the rows apart.
 */
export function rowStartsOf({ template, values }: ObjectPiece): Uint8Array {
  const starts = new Uint8Array(values.length);
  if (!template || values.miscounts.length > 0) return starts;
  const { numbers, memberStarts } = values;
  for (const [index, { type, isArray }] of template.members.entries()) {
    const [start, end] = [memberStarts[index], memberStarts[index + 1]];
    starts[start] = 1;
    if (type.kind === 'primitive') continue;
    if (type.name === 'Matrix4x4') for (let at = start; at < end; at += MATRIX_ROW) starts[at] = 1;
    else if (isArray) for (let at = start; at < end; at = endOf(type, 1, numbers, at)) starts[at] = 1;
  }
  return starts;
}
