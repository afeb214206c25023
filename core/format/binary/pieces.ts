import { endAt, UNREAD_TEXT } from '../cut-short';
import { decodeText } from '../encoding';
import { HEADER_LENGTH, type Header, headerFaults } from '../header';
import { Budget, type Stop, TOO_MANY_PARTS, TooManyParts, unreadPiece } from '../limits';
import type { Piece } from '../piece';
import { BinaryReader } from './reader';
import { BadData, Tokens } from './tokens';
import type { Transcript } from './transcript';

interface Reading {
  /** Makes text of a name or a string. */
  readonly decode: (bytes: Uint8Array) => string;
  /** Why the file is not all that was packed. */
  readonly stop?: Stop;
  readonly transcript?: Transcript;
}

/** Reads a binary file up to its end, its first damage or a limit. */
export function binaryPieces(file: Uint8Array, header: Header, reading: Reading): Piece[] {
  const text = decodeText(file.subarray(0, HEADER_LENGTH), 'utf8');
  const pieces: Piece[] = [{ kind: 'header', text: `${text}\n`, lookahead: 0, parts: 0, faults: headerFaults(text) }];
  const reader = new BinaryReader(new Tokens(file, header), reading.decode, reading.transcript);
  const budget = new Budget();
  let { stop } = reading;
  try {
    for (let piece = reader.next(); piece; piece = reader.next()) {
      const limit = budget.charge(piece);
      pieces.push(limit ? unreadPiece('stray', UNREAD_TEXT, limit) : piece);
      if (limit) return pieces;
    }
  } catch (error) {
    if (error instanceof TooManyParts) stop = TOO_MANY_PARTS;
    else if (!(error instanceof BadData)) throw error;
    // Data that ends early because it could not be unpacked is not at fault itself.
    else if (!stop || error.stop.code === 'data-corrupt') stop = error.stop;
  }
  if (stop) endAt(pieces, stop);
  return pieces;
}
