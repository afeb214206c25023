// In Shift-JIS, GBK and Big5 the second byte of a character can be that of a backslash. Direct3D takes it for one, so a
// string that is written for Direct3D doubles it: "表\示" stands for "表示". In any other encoding that is a path.
import { cached } from '../memo';
import { decodeText, type TextEncoding } from './encoding';
import { Offsets } from './offsets';
import type { ObjectPiece, Piece } from './piece';
import { TemplateScope } from './template';
import * as Char from './text/char';
import { Scanner } from './text/scanner';
import { scanValues } from './text/value-scan';
import { RunBuilder } from './values/run';
import { changeBetween } from './versions';

/** A byte that has to be kept apart from the characters stands as this code plus its value. It is in private use. */
export const RAW_BYTES = 0xf700;

const MAY_BE_DOUBLED = /\P{ASCII}\\/u;

const characters = new Map<TextEncoding, ReadonlySet<string>>();
/** A piece is read without an encoding. These lead from it to its readings in one, and back. */
const readings = new WeakMap<ObjectPiece, Map<TextEncoding, ObjectPiece>>();
const originals = new WeakMap<ObjectPiece, ObjectPiece>();

export function charactersEndingInBackslash(encoding: TextEncoding): ReadonlySet<string> {
  return cached(characters, encoding, () => {
    if (!['shiftjis', 'gbk', 'big5'].includes(encoding)) return new Set();
    const pairs = Array.from({ length: 0x7e }, (_, i) => decodeText(Uint8Array.of(0x81 + i, Char.Backslash), encoding));
    const whole = pairs.filter((text) => !text.includes('\ufffd'));
    return new Set([...whole, String.fromCharCode(RAW_BYTES + Char.Backslash)]);
  });
}

/**
 * The pieces with the strings that their text stands for in an encoding. Nearly always, that is the same list.
 * @param settled An earlier result for the same encoding, whose pieces need no second look.
 */
export function piecesAsStoredIn(
  encoding: TextEncoding,
  pieces: readonly Piece[],
  settled: readonly Piece[],
): readonly Piece[] {
  const { start, end } = changeBetween(settled, pieces);
  let changed: Piece[] | undefined;
  for (let i = start; i < end; i++) {
    const piece = pieces[i];
    if (piece.kind !== 'object' || piece.values.strings.length === 0 || !piece.writing) continue;
    const reading = readingOf(originals.get(piece) ?? piece, encoding);
    if (reading !== piece) (changed ??= pieces.slice())[i] = reading;
  }
  return changed ?? pieces;
}

function readingOf(piece: ObjectPiece, encoding: TextEncoding): ObjectPiece {
  const { values } = piece;
  const doubled = charactersEndingInBackslash(encoding);
  if (doubled.size === 0 || !values.strings.some((text) => MAY_BE_DOUBLED.test(text))) return piece;
  const known = readings.get(piece) ?? new Map<TextEncoding, ObjectPiece>();
  readings.set(piece, known);
  return cached(known, encoding, () => {
    const written = writtenStringsOf(piece);
    const strings = values.strings.map((text, i) => unescapedByBytes(written[i], doubled) ?? text);
    const reading = { ...piece, values: { ...values, strings } };
    originals.set(reading, piece);
    return reading;
  });
}

/** With their quotes. */
function writtenStringsOf({ text, valuesStart }: ObjectPiece): string[] {
  const offsets = new Offsets();
  scanValues(new Scanner(text, valuesStart), new TemplateScope(), new RunBuilder(), offsets);
  const bounds = offsets.all;
  const strings: string[] = [];
  for (let i = 0; i < bounds.length; i += 2) {
    if (text[bounds[i]] === '"') strings.push(text.slice(bounds[i], bounds[i + 1]));
  }
  return strings;
}

/** Nothing unless every byte 0x5C is escaped. If one is not, the author did not think of bytes, and meant a path. */
function unescapedByBytes(written: string, doubled: ReadonlySet<string>): string | undefined {
  if (!written.endsWith('"')) return undefined;
  const inside = Array.from(written.slice(1, -1));
  let text = '';
  for (let at = 0; at < inside.length; at++) {
    const character = inside[at];
    const isEscape = character === '\\' || doubled.has(character);
    if (isEscape) at++;
    if (!isEscape || inside[at] === '\\') text += character;
    else if (character === '\\' && inside[at] === '"') text += '"';
    else return undefined;
  }
  return text;
}
