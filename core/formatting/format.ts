// The formatter changes white space and nothing else, so comments, separators and the spelling of numbers all stay.
import { lineEndOf } from '../fixes/edits';
import type { XDocument } from '../format/document';
import { applyEdits } from '../format/edit';
import type { Piece } from '../format/piece';
import { editText, shift, type Span, type TextEdit } from '../format/span';
import type { ObjectNode } from '../format/tree';
import { t } from '../l10n';
import { sentences } from '../wording';
import { Spacer } from './spacing';
import { visitTokens } from './tokens';

export interface FormatOptions {
  /** One level of it. By default, that of the file's first indented line. */
  readonly indentation?: string;
  /** By default, the whole file. */
  readonly span?: Span;
}

/** The edits are in file order. */
export type Formatting = { readonly edits: TextEdit[] } | { readonly refusal: string };

const DEFAULT_INDENTATION = '  ';

export function format(document: XDocument, { indentation, span }: FormatOptions = {}): Formatting {
  const text = document.textOf();
  const { start, end } = span ?? { start: 0, end: text.length };
  // The white space before a piece is the end of the piece before it.
  const [first, last] = [Math.max(0, document.pieceIndexAt(start) - 1), document.pieceIndexAt(end)];
  const obstacle = obstacleIn(document, first, last);
  if (obstacle) return { refusal: obstacle };

  const style = { indentation: indentation ?? indentationOf(text), lineEnd: lineEndOf(document) };
  const spacer = new Spacer(text, style, document.starts[first]);
  for (let index = first; index <= last; index++) layOut(document, index, spacer);
  if (last === document.pieces.length - 1) spacer.endFile();
  const edits = spacer.edits.filter(
    (edit) => edit.end >= start && edit.end > document.starts[first] && edit.end <= end,
  );
  const changed = edits.length > 0 ? firstChange(document, applyEdits(document, [asOne(document, edits)])) : undefined;
  if (changed === undefined) return { edits };
  return {
    refusal: t('Formatting would change how line {0} is read. Mend the errors there first.', lineOf(document, changed)),
  };
}

/** One edit that does the work of several, which are in file order. */
export function asOne(document: XDocument, edits: readonly TextEdit[]): TextEdit {
  const span = { start: edits[0].start, end: edits[edits.length - 1].end };
  const local = edits.map(({ start, end, text }) => ({ start: start - span.start, end: end - span.start, text }));
  return { ...span, text: editText(document.slice(span), local) };
}

/** Where the structure is a guess, so is the layout. */
function obstacleIn(document: XDocument, first: number, last: number): string | undefined {
  const { pieces, starts, tree } = document;
  if (document.isBinary) return t('It is binary or compressed, and only text is formatted.');
  const faults = pieces
    .slice(first, last + 1)
    .flatMap(({ faults }, i) => faults.map((each) => shift(each, starts[first + i])));
  const fault = faults.find(({ code }) => code !== 'header-version') ?? tree.faults.at(0);
  return fault && sentences(t('Line {0} has to be mended first.', lineOf(document, fault.start)), fault.message);
}

function layOut(document: XDocument, index: number, spacer: Spacer): void {
  const { pieces, starts, tree } = document;
  const piece = pieces[index];
  const isOwnersBrace = piece.kind === 'object' || piece.kind === 'close';
  const depth = depthOf(tree.ownerOf(index)) - Number(isOwnersBrace);
  const opener = piece.kind === 'close' ? index - 1 : index;
  const base = starts[index];
  visitTokens(piece, staysOnOneLine(pieces[opener], pieces.at(opener + 1)), (start, end, lead, isInner) => {
    spacer.add(base + start, base + end, lead, isInner ? depth + 1 : depth);
  });
}

function depthOf(owner: ObjectNode | undefined): number {
  let depth = 0;
  for (let node = owner; node; node = node.parent) depth++;
  return depth;
}

/** Such as `AnimTicksPerSecond { 30; }`. */
function staysOnOneLine(piece: Piece, next: Piece | undefined): boolean {
  if (piece.kind !== 'object' || next?.kind !== 'close') return false;
  return piece.values.length <= 1 && !/[\r\n]/.test(piece.text);
}

function indentationOf(text: string): string {
  return /[\r\n](\t| {1,8})[^ \t\r\n]/.exec(text)?.[1] ?? DEFAULT_INDENTATION;
}

/** Line breaks guide the repair of wrong counts, so in a broken file even white space can have a meaning. */
function firstChange(before: XDocument, after: XDocument): number | undefined {
  const index = before.pieces.findIndex((piece, i) => !meanTheSame(piece, after.pieces.at(i)));
  return index < 0 ? undefined : before.starts[index];
}

function meanTheSame(a: Piece, b: Piece | undefined): boolean {
  if (a.kind !== b?.kind || a.faults.length !== b.faults.length) return false;
  if (a.kind === 'reference' && b.kind === 'reference') return a.name === b.name;
  if (a === b || a.kind !== 'object' || b.kind !== 'object') return true;
  const { numbers, miscounts } = b.values;
  const areValuesAlike =
    a.values.length === numbers.length && a.values.numbers.every((value, i) => value === numbers[i]);
  return a.type === b.type && a.name === b.name && a.values.miscounts.length === miscounts.length && areValuesAlike;
}

function lineOf({ lines }: XDocument, offset: number): number {
  return lines.positionAt(offset).line + 1;
}
