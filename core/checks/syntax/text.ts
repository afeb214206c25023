// What only text can get wrong, although the reader makes sense of it.
import type { XDocument } from '../../format/document';
import { HEADER_LENGTH, MAGIC } from '../../format/header';
import { type ObjectPiece, type Piece, typeSpan } from '../../format/piece';
import { sieve } from '../../format/sieve';
import type { Span } from '../../format/span';
import type { MemberType } from '../../format/template';
import * as Char from '../../format/text/char';
import { tailOf } from '../../format/text/excerpts';
import { Scanner } from '../../format/text/scanner';
import { t } from '../../l10n';
import { memo, pieceMemo } from '../../memo';
import { printable } from '../../wording';
import { assimpDerailment } from '../assimp';
import {
  affecting,
  type Diagnostic,
  diagnostic,
  folded,
  joined,
  NO_DIAGNOSTICS,
  placed,
  replacement,
  safeFix,
} from '../diagnostic';
import { LOADS, REFUSES } from '../effects';
import { isWrittenAsText } from '../objects';
import { remember } from '../remember';
import { separatorsIn } from './gaps';
import { characterAt, checkSeparators, removal } from './separators';

const GUID = /^<[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}>$/i;
const UNSUPPORTED_TYPES = ['DOUBLE', 'ULONGLONG'];
const END_OF_FILE_MARK = '\x1a';
const HAS_SUSPECT = /[;,<\0]/;

export function* checkText(document: XDocument): Generator<Diagnostic> {
  if (!isWrittenAsText(document)) return;
  const { pieces, starts } = document;
  yield* checkEndMark(document);
  for (const index of suspectsIn(document)) {
    const piece = pieces[index];
    const found = piece.kind === 'object' ? checkObjectText(piece) : checkOtherText(document, index);
    for (const local of found) yield placed(local, starts[index]);
  }
}

const suspectsIn = sieve((piece) => {
  if (piece.faults.length > 0) return false;
  const hasValues = piece.kind === 'object' && piece.values.length > 0;
  return hasValues ? checkObjectText(piece).length > 0 : HAS_SUSPECT.test(piece.text);
});

export const checkObjectText = remember((piece): readonly Diagnostic[] => {
  const inValues = joined(joined(NO_DIAGNOSTICS, checkSeparators(piece)), checkTypes(piece));
  return joined(joined(inValues, checkGuid(piece)), checkNuls(piece));
}, pieceMemo);

function checkOtherText(document: XDocument, index: number): Diagnostic[] {
  const piece = document.pieces[index];
  return [...checkAfterBrace(document, index), ...checkGuid(piece), ...checkNuls(piece)];
}

function checkAfterBrace(document: XDocument, index: number): Diagnostic[] {
  const { pieces } = document;
  const { kind, text } = pieces[index];
  const end = kind === 'header' ? text.indexOf(MAGIC) + HEADER_LENGTH : offsetOf(text, Char.CloseBrace) + 1;
  const offsets = separatorsIn(text, end);
  if (offsets.length === 0) return [];
  const owner = document.tree.ownerOf(index);
  const holder = kind === 'close' ? owner?.parent : owner;
  const isInList = holder?.piece.standard === 'MeshMaterialList' && offsets.every((at) => text[at] === ';');
  const assimp = isInList ? LOADS : assimpDerailment((pieces.at(index + 1)?.kind ?? 'close') !== 'close');
  const fix = safeFix(t('Remove the extra separators'), () => offsets.map(removal));
  const message =
    kind === 'header'
      ? t('No separator may follow the header. Remove this one.')
      : t('No separator may follow a }. Remove this one.');
  return folded(offsets, characterAt, (_, span) =>
    affecting(diagnostic('separator-extra', span, message, [fix]), { d3dx: REFUSES, assimp, irrlicht: LOADS }),
  );
}

/** Of the first such character outside comments and names. */
function offsetOf(text: string, char: number): number {
  const scanner = new Scanner(text);
  for (scanner.skipTrivia(); scanner.peek() !== char && scanner.peek() !== Char.End; scanner.skipTrivia()) {
    if (scanner.endsWord(scanner.at)) scanner.at++;
    else scanner.word();
  }
  return scanner.at;
}

/** Where the GUID of a piece that has one stands, brackets included. */
export function guidSpanOf({ text }: Piece): Span {
  const start = offsetOf(text, Char.Less);
  return { start, end: Math.max(start, text.indexOf('>', start) + 1) };
}

function checkGuid(piece: Piece): readonly Diagnostic[] {
  if (!('guid' in piece) || piece.guid === undefined) return NO_DIAGNOSTICS;
  const span = guidSpanOf(piece);
  const written = piece.text.slice(span.start, span.end);
  if (GUID.test(written)) return [];
  const tight = written.replace(/\s/g, '');
  const fixes = GUID.test(tight) ? [{ ...replacement(t('Remove the spaces'), span, tight), isSafe: true }] : [];
  const message = t('A GUID is 8-4-4-4-12 hexadecimal digits between < and >, without spaces.');
  return [diagnostic('guid-malformed', span, message, fixes)];
}

/** Padding, from a tool that wrote out its whole buffer. */
function checkNuls(piece: Piece): readonly Diagnostic[] {
  return tailOf(piece).trimEnd().endsWith('\0') ? reportNuls(piece.text) : NO_DIAGNOSTICS;
}

function reportNuls(text: string): Diagnostic[] {
  const start = text.indexOf('\0');
  if (!/^[\0\s]+$/.test(text.slice(start))) return [];
  const span = { start, end: text.lastIndexOf('\0') + 1 };
  const fix = safeFix(t('Remove the NUL characters'), () => [
    { ...span, text: text.slice(start, span.end).replaceAll('\0', '') },
  ]);
  return [diagnostic('character-nul', span, t('There are NUL characters in the text here. Remove them.'), [fix])];
}

/** Ctrl+Z, with which DOS programs end a text. */
function checkEndMark({ pieces, starts, isBinary }: XDocument): Diagnostic[] {
  const last = pieces.length - 1;
  const piece = pieces[last];
  if (isBinary || !tailOf(piece).trimEnd().endsWith(END_OF_FILE_MARK) || piece.faults.length > 0) return [];
  const span = characterAt(starts[last] + piece.text.lastIndexOf(END_OF_FILE_MARK));
  const fix = safeFix(t('Remove the end-of-file mark'), () => [{ ...span, text: '' }]);
  const message = t('The text ends with the end-of-file mark of DOS, the byte 0x1A. Remove it.');
  return [diagnostic('end-of-file-mark', span, message, [fix])];
}

function checkTypes(piece: ObjectPiece): readonly Diagnostic[] {
  const type = piece.template && unsupportedIn(piece.template);
  if (!type) return NO_DIAGNOSTICS;
  const message = t(
    '{0} has a {1} member, which may be declared but cannot be given a value in text. Declare it as FLOAT or DWORD.',
    printable(piece.type),
    type,
  );
  return [diagnostic('type-unsupported', typeSpan(piece), message)];
}

const unsupportedIn: (type: MemberType) => string | undefined = memo((type: MemberType) =>
  type.kind === 'primitive'
    ? UNSUPPORTED_TYPES.find((name) => name === type.name)
    : type.members.map((member) => unsupportedIn(member.type)).find(Boolean),
);
