// The first keystrokes in a large file would pay for counting its lines, for tables that only an edit needs, and for
// code that the engine has not run yet. So in the first pause after it has been read, some edits are tried and thrown away.
import { checkDocument } from '../core/checks/check';
import { indexesOf } from '../core/format/catalog';
import { XDocument } from '../core/format/document';
import { applyEdits } from '../core/format/edit';
import { lineageOf } from '../core/format/latest';
import { EVIDENCES } from '../core/format/nester';
import { attemptNesting } from '../core/format/nesting-attempt';
import type { Piece } from '../core/format/piece';
import { shift, type TextEdit } from '../core/format/span';
import { firstToHaveSeen } from '../core/format/surroundings';
import { CHARACTERS_IN_A_TURN, nextTurn } from './next-turn';

/** In a shorter file, even the first keystroke is quick. */
const SHORTEST = 2 ** 21;
const LONGEST_TOUCHED = 2 ** 16;
const ROUNDS = 5;
const AMONG_FRAMES = [' ', 'Frame a { }', '}', 'Frame {'];
const AMONG_ANIMATIONS = ['Animation { { a } }', '}', 'Animation {'];

const rehearsed = new WeakSet();

export function needsRehearsal({ pieces, starts, isCutShort }: XDocument): boolean {
  return starts[pieces.length] >= SHORTEST && !isCutShort && !rehearsed.has(lineageOf(pieces));
}

/** Works in short turns, and gives up once `document` is no longer the latest. */
export async function rehearse(document: XDocument, isLatest: () => boolean): Promise<void> {
  for (const step of stepsFor(document)) {
    if (!isLatest()) return;
    step();
    await nextTurn();
  }
  rehearsed.add(lineageOf(document.pieces));
}

function* stepsFor(document: XDocument): Generator<() => void> {
  const { pieces, starts, lines } = document;
  for (let offset = 0; offset < starts[pieces.length]; offset += CHARACTERS_IN_A_TURN)
    yield () => lines.positionAt(offset + CHARACTERS_IN_A_TURN);
  const edits = editsFor(document).filter((edit) => isCheap(edit, document));
  for (let round = 0; round < ROUNDS; round++)
    for (const edit of edits)
      yield () => {
        tryOut(edit, document);
      };
  for (const evidence of EVIDENCES) yield () => attemptNesting(pieces, evidence);
}

/** In a frame's name, and between the first and the last two closing braces. */
function editsFor({ pieces, starts, tree }: XDocument): TextEdit[] {
  const isSecondBrace = ({ kind }: Piece, index: number): boolean =>
    kind === 'close' && pieces[index - 1].kind === kind;
  const typed = (index: number, offset: number, texts: readonly string[]): TextEdit[] =>
    index < 0 ? [] : texts.map((text) => shift({ start: offset, end: offset, text }, starts[index]));
  return [
    ...typed(indexesOf(tree, 'Frame').at(-1) ?? -1, 'Frame '.length, ['a']),
    ...typed(pieces.findIndex(isSecondBrace), 0, AMONG_FRAMES),
    ...typed(pieces.findLastIndex(isSecondBrace), 0, AMONG_ANIMATIONS),
  ];
}

/** Not beside a large object, which would be read again. */
function isCheap({ start }: TextEdit, document: XDocument): boolean {
  const { starts } = document;
  return starts[document.pieceIndexAt(start) + 1] - starts[firstToHaveSeen(document, start)] < LONGEST_TOUCHED;
}

function tryOut(edit: TextEdit, document: XDocument): void {
  checkDocument(applyEdits(document, [edit]).storedLike(document));
  // Or else the user's edit would be compared with this version, and all between the two be checked.
  checkDocument(new XDocument(document.pieces, document.origin, document));
}
