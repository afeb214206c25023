import { blankDistances, copyAround, type Distances, rootIndexOf } from './distances';
import { guessNesting } from './guess-nesting';
import { Latest } from './latest';
import { isCutShort } from './limits';
import type { Fault, Piece } from './piece';
import { type Change, changeBetween, haveSameShape } from './versions';

export interface Nesting extends Distances {
  /** Braces that do not pair up, up to a limit. */
  readonly faults: readonly Fault[];
  /** Whether the braces alone decide the nesting. Some that do not pair up are not among the `faults`. */
  readonly isBalanced: boolean;
}

const balanced = new Latest<Nesting>();

/** Braces that pair up are believed. While they do, an edit only has the top-level objects nested again that it touches. */
export function nest(pieces: readonly Piece[], starts: readonly number[]): Nesting {
  if (isCutShort(pieces)) return guessNesting(pieces, starts);
  const earlier = balanced.recall(pieces);
  if (earlier && haveSameShape(earlier.pieces, pieces)) return balanced.keep(pieces, earlier.value);
  const nesting = earlier
    ? pairUpAgain(earlier.value, changeBetween(earlier.pieces, pieces), pieces)
    : pairUp(emptyNesting(pieces.length), pieces, 0, pieces.length);
  return nesting ? balanced.keep(pieces, nesting) : guessNesting(pieces, starts);
}

function emptyNesting(length: number): Nesting {
  return { ...blankDistances(length), faults: [], isBalanced: true };
}

/** Fills in the pieces from `start` up to `end`. Gives nothing unless their braces pair up among themselves. */
function pairUp(nesting: Nesting, pieces: readonly Piece[], start: number, end: number): Nesting | undefined {
  const { rises, spans } = nesting;
  let open = -1;
  for (let index = start; index < end; index++) {
    const { kind } = pieces[index];
    if (open >= 0) rises[index] = index - open;
    if (kind === 'object') open = index;
    if (kind !== 'close') continue;
    if (open < 0) return undefined;
    spans[open] = index - open;
    open = rises[open] > 0 ? open - rises[open] : -1;
  }
  return open < 0 ? nesting : undefined;
}

function pairUpAgain(old: Nesting, { start, end, growth }: Change, pieces: readonly Piece[]): Nesting | undefined {
  const from = rootIndexOf(old, start);
  let oldEnd = from;
  while (oldEnd < end - growth) oldEnd += old.spans[oldEnd] + 1;
  const nesting = emptyNesting(pieces.length);
  copyAround({ start: from, end: oldEnd + growth, growth }, old, nesting);
  return pairUp(nesting, pieces, from, oldEnd + growth);
}
