import { Latest } from './latest';
import { DEEPEST_NESTING } from './limits';
import type { Piece } from './piece';
import { changeBetween } from './versions';

/** No less than the depth of a version. */
const ceilings = new Latest<number>();

/** As `Budget` counts it. Files are nowhere near the limit, so few edits need to have all pieces looked at. */
export function isTooDeep(pieces: readonly Piece[]): boolean {
  const ceiling = ceilingOf(pieces);
  return ceilings.keep(pieces, ceiling <= DEEPEST_NESTING ? ceiling : depthOf(pieces)) > DEEPEST_NESTING;
}

/** Each piece that comes or goes adds one level at the most. */
function ceilingOf(pieces: readonly Piece[]): number {
  const earlier = ceilings.recall(pieces);
  if (!earlier) return Infinity;
  const { start, end, growth } = changeBetween(earlier.pieces, pieces);
  return earlier.value + (end - start) + (end - growth - start);
}

function depthOf(pieces: readonly Piece[]): number {
  let depth = 0;
  let deepest = 0;
  for (const { kind } of pieces) {
    if (kind === 'object') deepest = Math.max(deepest, ++depth);
    else if (kind === 'close' && depth > 0) depth--;
  }
  return deepest;
}
