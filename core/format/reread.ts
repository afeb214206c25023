// Reads the text that edits touch again, and puts the new pieces among the old.
import { addTo } from '../memo';
import { areEqual } from '../search';
import { isTooDeep } from './depth';
import { XDocument } from './document';
import type { Draft } from './edit';
import { readAgain, readAgainSparingly, type Reread, type Touched } from './in-step';
import { continueLineage } from './latest';
import { MOST_BYTES, MOST_PARTS } from './limits';
import { reviseLineStarts } from './lines';
import { NO_FAULTS, type Piece } from './piece';
import { editText, shift, type TextEdit } from './span';
import { contextOf, firstToHaveSeen, templatesAmong } from './surroundings';
import type { Template } from './template';
import { PieceReader } from './text/piece-reader';
import { ropeOf } from './text/excerpts';
import { haveSameShape, spliced } from './versions';

/** @param edits In ascending order. All the text between them is read again too. */
export function applyTogether({ document, isRough }: Draft, edits: readonly TextEdit[]): Draft {
  const { pieces, starts } = document;
  const first = firstToHaveSeen(document, edits[0].start);
  const end = document.pieceIndexAt(edits[edits.length - 1].end) + 1;
  const edit = shift(asOneEdit(document, edits), -starts[first]);
  const touched = { document, first, end, edit, context: contextOf(document, first) };
  // Where the reading of a file that is cut short stops depends on all that comes before.
  if (isRough || document.isCutShort) return leftUnread(touched);

  const isScattered = edits.length > 1 && end > first + 1;
  const reread = isScattered ? readAgain(touched) : readAgainSparingly(touched);
  if (reread.pieces.length > 0) reviseLineStarts(reread.pieces[0], pieces[first], edit);
  const replaced = pieces.slice(first, reread.resume);
  const kept = keepIdentities(reread.pieces, replaced, edit);
  const middle = isScattered ? withOwnText(kept, reread, touched.context) : kept;
  const next = new XDocument(spliced(pieces, first, reread.resume, middle), undefined, document);
  continueLineage(pieces, next.pieces);
  if (!isWithinLimits(next, document)) return leftUnread(touched);
  return { document: next, isRough: !declareTheSame(reread.pieces, replaced) };
}

/** A draft of a whole new text. */
export function roughDraftOf(text: string): Draft {
  return { document: new XDocument([unread(text)]), isRough: true };
}

function leftUnread({ document, first, end, edit }: Touched): Draft {
  const pieces = spliced(document.pieces, first, end, [unread(editText(document.textOf(first, end), [edit]))]);
  return { document: new XDocument(pieces, undefined, document), isRough: true };
}

/** Its lookahead has an edit just behind it touch it too, so that no CRLF is split between two pieces. */
function unread(text: string): Piece {
  return { kind: 'stray', text, lookahead: 1, faults: NO_FAULTS, parts: 0 };
}

function asOneEdit(document: XDocument, edits: readonly TextEdit[]): TextEdit {
  const span = { start: edits[0].start, end: edits[edits.length - 1].end };
  const within = edits.map((edit) => shift(edit, -span.start));
  return { ...span, text: editText(document.slice(span), within) };
}

/** @param earlier A version that is within them. */
function isWithinLimits({ landmarks: { pieces, starts, parts } }: XDocument, earlier: XDocument): boolean {
  if (starts[pieces.length] > MOST_BYTES || parts > MOST_PARTS) return false;
  return haveSameShape(earlier.pieces, pieces) || !isTooDeep(pieces);
}

function declareTheSame(pieces: readonly Piece[], others: readonly Piece[]): boolean {
  return areEqual(templatesAmong(pieces), templatesAmong(others));
}

/** Puts an old piece back in the place of each that was read again and came out the same. */
function keepIdentities(reread: readonly Piece[], replaced: readonly Piece[], edit: TextEdit): Piece[] {
  const unused = new Map<string, Piece[]>();
  for (const piece of replaced.toReversed()) addTo(unused, piece.text, piece);
  const { text } = replaced[0];
  const twinOf = (piece: Piece): Piece | undefined => {
    if (!ropeOf(piece)) return unused.get(piece.text)?.pop();
    // Only the first has a rope, which a comparison of texts would join.
    return edit.start >= text.length && piece.text.length === text.length ? unused.get(text)?.pop() : undefined;
  };
  return reread.map((piece) => {
    const old = twinOf(piece);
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
