// Reads the pieces that an edit touches, and on until the reader is back in step with the old ones.
import type { XDocument } from './document';
import { Budget } from './limits';
import type { Piece } from './piece';
import { editText, type TextEdit } from './span';
import { templatesFrom } from './surroundings';
import { Abridgement } from './text/abridgement';
import { PieceReader } from './text/piece-reader';
import { retouched } from './text/retouch';

/** The pieces from `first` up to `end`, which an edit touches. */
export interface Touched {
  readonly document: XDocument;
  readonly first: number;
  readonly end: number;
  /** Counts from the start of the first. */
  readonly edit: TextEdit;
  /** The earlier pieces that have a say in how they are read. */
  readonly context: readonly Piece[];
}

export interface Reread {
  /** What the reader was shown. */
  readonly text: string;
  readonly pieces: readonly Piece[];
  /** The index of the old piece that starts where these end. */
  readonly resume: number;
}

/** So much of the text after the edited pieces is nearly always enough to see where they end. */
const FIRST_MARGIN = 256;

/** As `readAgain`, but of a giant object at the start it reads as little as it can. */
export function readAgainSparingly(touched: Touched): Reread {
  const { document, first, end, edit } = touched;
  const piece = retouched(document.pieces[first], edit);
  if (piece) return { text: '', pieces: [piece], resume: first + 1 };
  return readAgain(
    touched,
    Abridgement.of(document.pieces[first], () => document.textOf(first + 1, end), edit),
  );
}

/** @param abridgement Of the edited text, if that starts with a giant object. */
export function readAgain(touched: Touched, abridgement?: Abridgement): Reread {
  const { document, first, end, edit } = touched;
  const edited = abridgement?.text ?? editText(document.textOf(first, end), [edit]);
  // An opened comment or string can swallow what follows, so more is taken in until the reader falls back in step.
  for (let margin = FIRST_MARGIN; ; margin = widened(margin, touched)) {
    const reread = readUntilInStep(touched, edited, margin, abridgement);
    if (reread === 'cut failed') return readAgain(touched, abridgement?.shortened());
    if (reread !== 'margin too short') return reread;
  }
}

/** It takes in whole pieces, as each try that ends inside a giant one would read all before it in vain. */
function widened(margin: number, { document, end }: Touched): number {
  const { starts } = document;
  const reach = starts[end] + 16 * margin;
  return Math.max(reach, starts[document.pieceIndexAt(reach) + 1] + FIRST_MARGIN) - starts[end];
}

/**
 * Reads `edited` and on into the old pieces, until a new piece ends where an old one starts, or a limit is passed.
 * @param margin How many characters of the old pieces it is shown.
 */
function readUntilInStep(
  { document: old, first, end: next, context }: Touched,
  edited: string,
  margin: number,
  abridgement: Abridgement | undefined,
): Reread | 'cut failed' | 'margin too short' {
  const end = old.starts[next] + margin;
  const isPartial = end < old.starts[old.pieces.length];
  const text = edited + old.slice({ start: old.starts[next], end });
  const reader = new PieceReader(text, context, { abridgement, templates: templatesFrom(old, first) });
  const pieces: Piece[] = [];
  const budget = new Budget();
  let resume = next;
  let boundary = edited.length;
  while (!reader.isDone) {
    const piece = reader.next();
    if (abridgement?.hasHeld === false) return 'cut failed';
    if (isPartial && reader.offset + piece.lookahead > text.length) return 'margin too short';
    pieces.push(abridgement && pieces.length === 0 ? abridgement.restore(piece) : piece);
    if (budget.charge(piece)) break;
    while (boundary < reader.offset) boundary += old.pieces[resume++].text.length;
    if (boundary === reader.offset) break;
  }
  return { text, pieces, resume };
}
