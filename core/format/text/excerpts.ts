// Ways to some of a piece's text that do not have the engine join its rope.
import type { Piece } from '../piece';
import { Rope, type Sliceable } from './rope';
import type { Giant } from './writing';

/** None but for a giant object that has been edited. */
export function ropeOf(piece: Piece): Rope | undefined {
  return giantOf(piece)?.rope;
}

export function asRope(piece: Piece): Rope {
  return ropeOf(piece) ?? new Rope([piece.text]);
}

/** In place of `piece.text`, for what runs after each keystroke and needs only a little of it. */
export function sliceable(piece: Piece): Sliceable {
  return ropeOf(piece) ?? piece.text;
}

/** The text up to the first value and what follows that, or further. */
export function headOf(piece: Piece): string {
  return sliceable(piece).slice(0, giantOf(piece)?.blocks.at(1)?.start);
}

/** The text from the last value on, or from before it. */
export function tailOf(piece: Piece): string {
  const giant = giantOf(piece);
  return giant ? sliceable(piece).slice(giant.blocks[giant.blocks.length - 1].start) : piece.text;
}

function giantOf(piece: Piece): Giant | undefined {
  return piece.kind === 'object' ? piece.writing?.giant : undefined;
}
