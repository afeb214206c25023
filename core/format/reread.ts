// Reads the text that edits touch again, and puts the new pieces among the old.
import { areEqual } from '../search';
import { isTooDeep } from './depth';
import { readText, XDocument } from './document';
import type { Draft } from './edit';
import { Budget, MOST_BYTES, MOST_PARTS } from './limits';
import { reviseLineStarts } from './lines';
import type { Piece } from './piece';
import { editText, shift, type TextEdit } from './span';
import { contextOf, firstToHaveSeen, templatesAmong, templatesFrom } from './surroundings';
import { PieceReader, type Savings } from './text/piece-reader';
import type { Template } from './template';
import type { Revision } from './text/rescan';
import { haveSameShape, spliced } from './versions';

/** So much of the text after the edited pieces is nearly always enough to see where they end. */
const FIRST_MARGIN = 256;

/** @param edits In ascending order. All the text between them is read again too. */
export function applyTogether({ document, isRough }: Draft, edits: readonly TextEdit[]): Draft {
  // Where the reading of such a file stops depends on all that comes before.
  if (document.isCutShort) return { document: readText(editText(document.textOf(), edits)), isRough: false };
  const { pieces, starts } = document;
  const first = firstToHaveSeen(document, edits[0].start);
  const touchedEnd = document.pieceIndexAt(edits[edits.length - 1].end) + 1;
  const localEdits = edits.map((edit) => shift(edit, -starts[first]));
  const edited = editText(document.textOf(first, touchedEnd), localEdits);

  const revision = revisionOf(pieces[first], localEdits);
  const context = contextOf(document, first);
  const templates = templatesFrom(document, first);
  // An opened comment or string can swallow what follows, so more is taken in until the reader falls back in step.
  for (let margin = FIRST_MARGIN; ; margin *= 16) {
    const reread = readUntilInStep(document, context, edited, touchedEnd, margin, { revision, templates });
    if (!reread) continue;
    if (revision && reread.pieces.length > 0) reviseLineStarts(reread.pieces[0], revision);
    const replaced = pieces.slice(first, reread.resume);
    const kept = keepIdentities(reread.pieces, replaced);
    const middle = edits.length > 1 ? withOwnText(kept, reread, context) : kept;
    const next = new XDocument(spliced(pieces, first, reread.resume, middle), undefined, document);
    if (isWithinLimits(next, document))
      return { document: next, isRough: isRough || !declareTheSame(reread.pieces, replaced) };
    return { document: readText(document.textOf(0, first) + edited + document.textOf(touchedEnd)), isRough: false };
  }
}

/** @param earlier A version that is within them. */
function isWithinLimits({ landmarks: { pieces, starts, parts } }: XDocument, earlier: XDocument): boolean {
  if (starts[pieces.length] > MOST_BYTES || parts > MOST_PARTS) return false;
  return haveSameShape(earlier.pieces, pieces) || !isTooDeep(pieces);
}

function declareTheSame(pieces: readonly Piece[], others: readonly Piece[]): boolean {
  return areEqual(templatesAmong(pieces), templatesAmong(others));
}

function revisionOf(piece: Piece, edits: readonly TextEdit[]): Revision | undefined {
  if (piece.kind !== 'object') return undefined;
  const growth = edits.reduce((sum, { start, end, text }) => sum + text.length - (end - start), 0);
  return { piece, start: edits[0].start, end: edits[edits.length - 1].end, growth };
}

interface Reread {
  readonly text: string;
  readonly pieces: readonly Piece[];
  readonly resume: number;
}

/**
 * Reads `edited` and on into the old pieces from `next`, until a new piece ends where an old one, `resume`, starts, or
 * a limit is passed. Gives nothing if it would have to see more than `margin` characters of those to be sure.
 */
function readUntilInStep(
  old: XDocument,
  context: readonly Piece[],
  edited: string,
  next: number,
  margin: number,
  savings: Savings,
): Reread | undefined {
  const end = old.starts[next] + margin;
  const isPartial = end < old.starts[old.pieces.length];
  const text = edited + old.slice({ start: old.starts[next], end });
  const reader = new PieceReader(text, context, savings);
  const pieces: Piece[] = [];
  const budget = new Budget();
  let resume = next;
  let boundary = edited.length;
  while (!reader.isDone) {
    const piece = reader.next();
    if (isPartial && reader.offset + piece.lookahead > text.length) return undefined;
    pieces.push(piece);
    if (budget.charge(piece)) break;
    while (boundary < reader.offset) boundary += old.pieces[resume++].text.length;
    if (boundary === reader.offset) break;
  }
  return { text, pieces, resume };
}

/** Puts an old piece back in the place of each that was read again and came out the same. */
function keepIdentities(reread: readonly Piece[], replaced: readonly Piece[]): Piece[] {
  const unused = new Map<string, Piece[]>();
  for (const piece of replaced.toReversed()) {
    const twins = unused.get(piece.text);
    if (twins) twins.push(piece);
    else unused.set(piece.text, [piece]);
  }
  return reread.map((piece) => {
    const old = unused.get(piece.text)?.pop();
    return old && isReadAlike(old, piece) ? old : piece;
  });
}

/**
 * The strings of a piece keep all the text alive that they were cut from. So after scattered edits, as of a rename, the
 * few pieces that are new are read once more, each from a copy of its own part.
 */
function withOwnText(kept: Piece[], { text, pieces }: Reread, context: readonly Piece[]): Piece[] {
  const newLength = pieces.reduce((sum, piece, i) => sum + (piece === kept[i] ? piece.text.length : 0), 0);
  if (newLength > text.length / 2 || pieces.some(({ kind }) => kind === 'template')) return kept;
  let end = 0;
  return pieces.map((piece, i) => {
    end += piece.text.length;
    if (piece !== kept[i]) return kept[i];
    const copy = structuredClone(text.slice(end - piece.text.length, end + piece.lookahead));
    // With anything at all before it, the reader expects no header.
    return new PieceReader(copy, piece.kind === 'header' ? [] : [pieces[0], ...context]).next();
  });
}

/** What follows a piece, or a template before it, can make the same text read differently, and that shows in these. */
function isReadAlike(a: Piece, b: Piece): boolean {
  const isSound = a.faults.length === 0 && b.faults.length === 0;
  const isSameThing = a.kind === b.kind && templateOf(a) === templateOf(b) && nameOf(a) === nameOf(b);
  return isSound && isSameThing && a.lookahead === b.lookahead && a.parts === b.parts;
}

const templateOf = (piece: Piece): Template | undefined => ('template' in piece ? piece.template : undefined);
const nameOf = (piece: Piece): string => ('name' in piece ? piece.name : '');
