// Tells from the place of the cursor what can be written there.
import { CompletionItemKind } from 'vscode-languageserver';
import type { ObjectPiece } from '../../../core/format/piece';
import { roleOf } from '../../../core/format/roles';
import * as Char from '../../../core/format/text/char';
import { headOf, tailOf } from '../../../core/format/text/excerpts';
import { Scanner } from '../../../core/format/text/scanner';
import type { ObjectNode } from '../../../core/format/tree';
import { upcomingAt } from '../../../core/format/values/upcoming';
import { tn } from '../../../core/l10n';
import { KEY_TYPES } from '../../../core/scene/keys';
import { isImageObject } from '../../../core/symbols/image-names';
import { type Cursor, holderAt } from '../../../core/symbols/typing';
import { labelOf } from '../hover/key-types';
import { KEY_CODES } from './animations';
import { boneNames, referenceNames, references } from './names';
import { objectSuggestions } from './objects';
import type { Suggestion } from './suggestion';

const HEADER = 'xof 0303txt 0032';

type TextureNames = (typed: string) => Promise<Suggestion[]>;

/** @param isTriggered Punctuation has asked. A list that opened at every brace would take the Enter after it. */
export async function suggest(cursor: Cursor, isTriggered: boolean, textures: TextureNames): Promise<Suggestion[]> {
  const { document, span, before, after } = cursor;
  if (cursor.isInString) {
    const names = await stringsFor(cursor, span.start - 1, textures);
    return after.startsWith('"') ? names : names.map((name) => closed(name, '', after));
  }
  const brace = span.start - (before.length - before.trimEnd().length) - 1;
  if (before.trimEnd().endsWith('{') && document.starts[document.pieceIndexAt(brace)] === brace) {
    return inReference(cursor, brace);
  }
  if (isTriggered) return [];
  if (span.start === 0) return after ? [] : [{ label: HEADER, kind: CompletionItemKind.Keyword, snippet: HEADER }];
  // After another word, this one is a name that is being made up.
  if (/[^\s{};,]\s*$/.test(before)) return [];

  const index = document.pieceIndexAt(span.start - 1);
  const piece = document.pieces[index];
  const holder = holderAt(document, span.start);
  const local = span.start - document.starts[index];
  if (piece.kind === 'template' && !piece.text.slice(0, local).includes('}')) return [];
  if (piece.kind === 'object' && holder) {
    if (local <= headOf(piece).indexOf('{', piece.nameSpan.end)) return [];
    const upcoming = upcomingAt(piece, local);
    const role = upcoming?.isComplete === false ? roleOf(upcoming.path) : undefined;
    if (role === 'keyType') return keyTypes(cursor);
    if (role === 'string')
      return (await stringsFor(cursor, span.start, textures)).map((name) => closed(name, '"', after));
    // A count may be wrong, so a letter starts a child even where a number is due.
    if (hasValueAfter(piece, span.end - document.starts[index]) || (role && !/^[a-z_]/i.test(cursor.typed))) return [];
  }
  return [...(holder ? references(cursor, holder) : []), ...objectSuggestions(cursor, holder)];
}

function hasValueAfter(piece: ObjectPiece, offset: number): boolean {
  const tail = tailOf(piece);
  const inTail = offset - (piece.text.length - tail.length);
  if (inTail < 0) return true;
  const rest = new Scanner(tail, inTail);
  rest.skipSeparators();
  return rest.peek() !== Char.End;
}

function inReference(cursor: Cursor, brace: number): Suggestion[] {
  const holder = holderAt(cursor.document, brace);
  const space = cursor.before.endsWith('{') ? '' : ' ';
  // The ending is spaced as the opening is.
  const ending = /^\s*[}<]/.test(cursor.after) ? space.repeat(Number(!/^\s/.test(cursor.after))) : `${space}}`;
  return (holder ? referenceNames(cursor, holder) : []).map((name) => ({ ...name, snippet: name.snippet + ending }));
}

/** For the string that starts at `quote`. */
async function stringsFor(cursor: Cursor, quote: number, textures: TextureNames): Promise<Suggestion[]> {
  const node = holderAt(cursor.document, quote);
  if (node?.piece.standard === 'SkinWeights') return boneNames(cursor, node);
  return node && namesTexture(node, quote) ? textures(cursor.typed) : [];
}

function namesTexture({ piece, start }: ObjectNode, quote: number): boolean {
  if (piece.standard === 'EffectParamString') return piece.text.slice(0, quote - start).includes('"');
  return isImageObject(piece);
}

/** With the punctuation that its string lacks. The name of a folder is not the end of it. */
function closed(name: Suggestion, opening: string, after: string): Suggestion {
  const ending = name.kind === CompletionItemKind.Folder ? '' : `"${separatorBefore(after)}`;
  return { ...name, snippet: opening + name.snippet + ending };
}

function separatorBefore(after: string): string {
  return /^\s*[;,]/.test(after) ? '' : ';';
}

function keyTypes({ after }: Cursor): Suggestion[] {
  return KEY_CODES.map((code) => ({
    label: `${code} ${labelOf(KEY_TYPES[code])}`,
    kind: CompletionItemKind.EnumMember,
    filterText: `${code} ${KEY_TYPES[code].name}`,
    snippet: `${code}${separatorBefore(after)}`,
    detail: tn(KEY_TYPES[code].size, '{0} value in each key', '{0} values in each key'),
  }));
}
