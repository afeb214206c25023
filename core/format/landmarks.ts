// What is asked of all pieces of a document. Looking into each takes several times as long as copying, as they lie all
// over the memory. So one pass finds it all, and after an edit it only looks into the pieces that are new.
import type { Piece } from './piece';
import { changeBetween, revisedIndexes } from './versions';

/** Nearly every piece looks no further than this past its end. */
export const USUAL_LOOKAHEAD = 128;

export interface Landmarks {
  readonly pieces: readonly Piece[];
  /** The offset of each piece, and lastly the length of the file. */
  readonly starts: readonly number[];
  /** How much of `MOST_PARTS` they use up. */
  readonly parts: number;
  /** This and the next two are the indexes of such pieces, in order. */
  readonly templates: readonly number[];
  readonly strays: readonly number[];
  /** Those that looked further than `USUAL_LOOKAHEAD`. */
  readonly farSighted: readonly number[];
}

const NONE: Landmarks = { pieces: [], starts: [0], parts: 0, templates: [], strays: [], farSighted: [] };

export function landmarksOf(pieces: readonly Piece[], earlier = NONE): Landmarks {
  const change = changeBetween(earlier.pieces, pieces);
  const { start, end, growth } = change;
  const old = earlier.starts;
  const starts = new Array<number>(pieces.length + 1);
  const templates: number[] = [];
  const strays: number[] = [];
  const farSighted: number[] = [];
  let { parts } = earlier;
  for (let i = start; i < end - growth; i++) parts -= earlier.pieces[i].parts;
  for (let i = 0; i <= start; i++) starts[i] = old[i];
  for (let i = start; i < end; i++) {
    const { kind, text, lookahead } = pieces[i];
    starts[i + 1] = starts[i] + text.length;
    parts += pieces[i].parts;
    if (kind === 'template') templates.push(i);
    else if (kind === 'stray') strays.push(i);
    if (lookahead > USUAL_LOOKAHEAD) farSighted.push(i);
  }
  const moved = starts[end] - old[end - growth];
  for (let i = end + 1; i < starts.length; i++) starts[i] = old[i - growth] + moved;
  return {
    pieces,
    starts,
    parts,
    templates: revisedIndexes(earlier.templates, change, templates),
    strays: revisedIndexes(earlier.strays, change, strays),
    farSighted: revisedIndexes(earlier.farSighted, change, farSighted),
  };
}
