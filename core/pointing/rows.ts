// The rows of an object's arrays, such as one key, vertex or face, and where they are written.
import { memberOf } from '../format/members';
import type { ObjectPiece } from '../format/piece';
import { shift, type Span } from '../format/span';
import type { ObjectNode } from '../format/tree';
import { pathTo } from '../format/values/path';
import { placesOf } from '../format/written-values';

export interface Row {
  /** The name of the array. */
  readonly member: string;
  readonly index: number;
}

/** The row that an offset into the piece is in, or follows. */
export function rowAt(piece: ObjectPiece, offset: number): Row | undefined {
  const { template, values } = piece;
  const step = template && pathTo(template, values, placesOf(piece).indexBefore(offset)).at(0);
  return step?.member.isArray ? { member: step.member.name, index: step.element } : undefined;
}

/** The text of `count` values, from the one at `first` among those of a member. */
export function spanOfValues({ piece, start }: ObjectNode, member: string, first: number, count: number): Span {
  const from = memberOf(piece, member).start + first;
  return shift(placesOf(piece).span(from, from + count - 1), start);
}
