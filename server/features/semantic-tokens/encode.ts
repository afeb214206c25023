import type { SemanticTokensEdit } from 'vscode-languageserver';
import type { XDocument } from '../../../core/format/document';
import type { Position } from '../../../core/format/lines';
import type { Piece } from '../../../core/format/piece';
import type { Span } from '../../../core/format/span';
import { piecesIn } from '../../../core/format/written-values';
import { type Token, tokensOf } from './tokens';

const NUMBERS_IN_TOKEN = 5;
const MOST_TOKENS = 100_000;
/** Of a whole file, only the start of each giant array is coloured, which leaves tokens for the keys after it. */
const LONGEST_OF_PIECE = 32_768;
/** Far more than a screen, unless the file is all one line. */
const LONGEST_RANGE = 131_072;

/** The tokens of one piece. Each counts from the one before, so all but the first hold wherever the piece stands. */
interface Run {
  readonly first: Token | undefined;
  readonly lastStart: number;
  readonly rest: Uint32Array;
}

const wholeRuns = new WeakMap<Piece, Run>();

export function encodeRange(document: XDocument, { start, end }: Span): Uint32Array {
  const span = { start, end: Math.min(end, start + LONGEST_RANGE) };
  return joined(document, span, (index, local) => runOf(document, index, local));
}

/** Only the pieces that an edit has touched are worked out again. */
export function encodeFile(document: XDocument): Uint32Array {
  return joined(document, { start: 0, end: document.starts[document.pieces.length] }, (index) => {
    const piece = document.pieces[index];
    let run = wholeRuns.get(piece);
    if (!run) wholeRuns.set(piece, (run = runOf(document, index, { start: 0, end: LONGEST_OF_PIECE })));
    return run;
  });
}

function runOf({ pieces, starts, lines }: XDocument, index: number, span: Span): Run {
  const tokens = tokensOf(pieces[index], span);
  const positions = tokens.map(({ start }) => lines.positionAt(starts[index] + start));
  const rest = new Uint32Array(Math.max(0, tokens.length - 1) * NUMBERS_IN_TOKEN);
  for (let i = 1; i < tokens.length; i++) {
    rest.set(encoded(tokens[i], positions[i], positions[i - 1]), (i - 1) * NUMBERS_IN_TOKEN);
  }
  return { first: tokens.at(0), lastStart: tokens.at(-1)?.start ?? 0, rest };
}

function joined(document: XDocument, span: Span, runAt: (index: number, local: Span) => Run): Uint32Array {
  const { lines, starts } = document;
  const data = new Uint32Array(Math.min(MOST_TOKENS, span.end - span.start + 1) * NUMBERS_IN_TOKEN);
  let length = 0;
  let previous: Position = { line: 0, character: 0 };
  for (const [index, local] of piecesIn(document, span)) {
    const { first, lastStart, rest } = runAt(index, local);
    if (!first) continue;
    if (length + rest.length >= data.length) break;
    data.set(encoded(first, lines.positionAt(starts[index] + first.start), previous), length);
    data.set(rest, length + NUMBERS_IN_TOKEN);
    length += NUMBERS_IN_TOKEN + rest.length;
    previous = lines.positionAt(starts[index] + lastStart);
  }
  return data.subarray(0, length);
}

function encoded({ start, end, type, modifiers }: Token, at: Position, previous: Position): number[] {
  const character = at.line === previous.line ? at.character - previous.character : at.character;
  return [at.line - previous.line, character, end - start, type, modifiers];
}

/** The one edit, if any, that turns `before` into `after`. */
export function editsBetween(before: Uint32Array, after: Uint32Array): SemanticTokensEdit[] {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shortest && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  const edit = {
    start: head,
    deleteCount: before.length - head - tail,
    data: [...after.subarray(head, after.length - tail)],
  };
  return edit.deleteCount + edit.data.length > 0 ? [edit] : [];
}
