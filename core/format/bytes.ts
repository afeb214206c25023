import { unpack } from './binary/mszip';
import { binaryPieces } from './binary/pieces';
import { stringBytesOf } from './binary/tokens';
import { endAt } from './cut-short';
import { textPieces, XDocument } from './document';
import { decodeText, detectEncoding, evidentEncoding, markedEncoding, type TextEncoding } from './encoding';
import { HEADER_LENGTH, type Header, parseHeader } from './header';
import { MOST_BYTES, type Stop, TOO_LARGE, unreadPiece } from './limits';

export { SNIFFED_BYTES, sniffHeader } from './header';

export interface ReadOptions {
  /** Used in place of a guess. A byte order mark and UTF-16 need no guessing, so they are not overridden. */
  readonly encoding?: TextEncoding;
  /** A quicker way than TextDecoder to the text of bytes that are all ASCII. It gives nothing for others. */
  readonly decodeAscii?: (bytes: Uint8Array) => string | undefined;
  /** Whether the whole buffer of the bytes may be written over, once `decodeAscii` has given their text. */
  readonly recyclesBytes?: boolean;
}

/** Reads any bytes at all, in any of the four encodings of the format. It never throws. */
export function readBytes(bytes: Uint8Array, options: ReadOptions = {}): XDocument {
  const headerText = decodeText(bytes.subarray(0, HEADER_LENGTH), 'windows1252');
  const header = parseHeader(headerText);
  if (bytes.length > MOST_BYTES) return tooLarge(header, headerText);
  if (!header || header.encoding === 'txt') return readPlainText(bytes, options);

  const { file, stop } = header.encoding === 'bin' ? { file: bytes, stop: undefined } : unpack(bytes);
  if (stop === TOO_LARGE) return tooLarge(header, headerText);
  if (header.encoding === 'tzip') return readUnpackedText(file, headerText, stop, options);
  const encoding = codePageOf(stringBytesOf(file, header), options);
  const pieces = binaryPieces(file, header, { decode: (text) => decodeText(text, encoding), stop });
  return new XDocument(pieces, { isBinary: true, encoding, hasByteOrderMark: false });
}

function readPlainText(bytes: Uint8Array, options: ReadOptions): XDocument {
  const hasByteOrderMark = markedEncoding(bytes) !== undefined;
  const evident = evidentEncoding(bytes);
  const ascii = (evident ?? options.encoding) ? undefined : options.decodeAscii?.(bytes);
  const encoding = evident ?? (ascii === undefined ? codePageOf(bytes, options) : 'utf8');
  const spare = ascii !== undefined && options.recyclesBytes ? bytes.buffer : undefined;
  const pieces = textPieces(ascii ?? decodeText(bytes, encoding), spare);
  return new XDocument(pieces, { isBinary: false, encoding, hasByteOrderMark });
}

function readUnpackedText(file: Uint8Array, header: string, stop: Stop | undefined, options: ReadOptions): XDocument {
  const encoding = codePageOf(file, options);
  file.set(new TextEncoder().encode('txt '), header.indexOf('tzip'));
  const pieces = textPieces(decodeText(file, encoding));
  pieces[0] = { ...pieces[0], text: header + pieces[0].text.slice(HEADER_LENGTH) };
  if (stop) endAt(pieces, stop);
  return new XDocument(pieces, { isBinary: true, encoding, hasByteOrderMark: false });
}

/** The encoding of text whose header has been seen to be in single bytes, which rules out UTF-16. */
export function codePageOf(text: Uint8Array, { encoding }: ReadOptions): TextEncoding {
  return encoding && !encoding.startsWith('utf16') ? encoding : detectEncoding(text);
}

function tooLarge(header: Header | undefined, headerText: string): XDocument {
  const isBinary = header !== undefined && header.encoding !== 'txt';
  const origin = { isBinary, encoding: 'utf8', hasByteOrderMark: false } as const;
  return new XDocument([unreadPiece('header', headerText, TOO_LARGE)], origin);
}
