import { memo } from '../memo';
import { decodeCp949 } from './code-page/cp949';
import { guessCodePage } from './code-page/guess';

/** By VS Code's ids. `decoder` is the name that TextDecoder knows. */
export const TEXT_ENCODINGS = {
  utf8: { decoder: 'utf-8', aliases: ['utf8bom', 'cp65001'] },
  utf16le: { decoder: 'utf-16le', aliases: ['utf16', 'ucs2', 'unicode'] },
  utf16be: { decoder: 'utf-16be', aliases: [] },
  shiftjis: { decoder: 'shift_jis', aliases: ['sjis', 'cp932', 'ms932', 'windows31j'] },
  gbk: { decoder: 'gbk', aliases: ['cp936', 'gb2312', 'gb18030'] },
  cp949: { decoder: 'euc-kr', aliases: ['euckr', 'uhc', 'windows949', 'ksc56011987'] },
  windows1252: { decoder: 'windows-1252', aliases: ['cp1252', 'latin1', 'iso88591'] },
  big5: { decoder: 'big5', aliases: ['cp950', 'big5hkscs'] },
  windows1251: { decoder: 'windows-1251', aliases: ['cp1251'] },
} as const;

export type TextEncoding = keyof typeof TEXT_ENCODINGS;

const BYTE_ORDER_MARKS: readonly (readonly [TextEncoding, readonly number[]])[] = [
  ['utf8', [0xef, 0xbb, 0xbf]],
  ['utf16le', [0xff, 0xfe]],
  ['utf16be', [0xfe, 0xff]],
];

/** The encoding that a user means by "Shift-JIS", "shift_jis" or "cp932". */
export function encodingNamed(spelling: string): TextEncoding | undefined {
  const name = spelling.toLowerCase().replace(/[\s_-]/g, '');
  const ids = Object.keys(TEXT_ENCODINGS) as TextEncoding[];
  return ids.find((id) => id === name || TEXT_ENCODINGS[id].aliases.some((alias) => alias === name));
}

export function markedEncoding(bytes: Uint8Array): TextEncoding | undefined {
  return BYTE_ORDER_MARKS.find(([, mark]) => mark.every((byte, i) => bytes[i] === byte))?.[0];
}

/** What the first bytes leave in no doubt: a byte order mark, or the zeros that UTF-16 puts into the header. */
export function evidentEncoding(bytes: Uint8Array): TextEncoding | undefined {
  const [a, b, c, d] = bytes.subarray(0, 4);
  if (a > 0 && b === 0 && c > 0 && d === 0) return 'utf16le';
  if (a === 0 && b > 0 && c === 0 && d > 0) return 'utf16be';
  return markedEncoding(bytes);
}

/** The likeliest encoding of a text. Plain ASCII is `utf8`. */
export function detectEncoding(bytes: Uint8Array): TextEncoding {
  return evidentEncoding(bytes) ?? guessCodePage(bytes, decodeText);
}

/** Leaves out a byte order mark, as editors do. Bytes that the encoding does not have become U+FFFD. */
export function decodeText(bytes: Uint8Array, encoding: TextEncoding): string {
  const decode = decoderOf(TEXT_ENCODINGS[encoding]);
  return encoding === 'cp949' ? decodeCp949(bytes, decode) : decode(bytes);
}

/** A binary file has a name to decode for each object, and making a decoder costs more than using it. */
const decoderOf = memo((encoding: { readonly decoder: string }): ((bytes: Uint8Array) => string) => {
  const decoder = new TextDecoder(encoding.decoder);
  // Unless it is streaming, Node 20 takes Windows-1252 for Latin-1, which has no "€" or "œ".
  const options = { stream: encoding === TEXT_ENCODINGS.windows1252 };
  return (bytes) => decoder.decode(bytes, options);
});
