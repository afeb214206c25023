import { readBytes } from '../../../core/format/bytes';
import { XDocument } from '../../../core/format/document';
import { decodeText, detectEncoding, evidentEncoding } from '../../../core/format/encoding';
import { sniffHeader } from '../../../core/format/header';
import { Budget } from '../../../core/format/limits';
import type { Piece } from '../../../core/format/piece';
import { PieceReader } from '../../../core/format/text/piece-reader';
import { nextTurn } from '../../next-turn';

const MEGABYTE = 2 ** 20;
export const MOST_TEXT_BYTES = 64 * MEGABYTE;
/** These are read in one go, so they have to be small. */
const MOST_OTHER_BYTES = { bin: 8 * MEGABYTE, tzip: 2 * MEGABYTE, bzip: 2 * MEGABYTE };
const CHARACTERS_IN_A_TURN = MEGABYTE / 4;

/** Reads a model while the server goes on answering. Gives nothing for another kind of file, or one that is too large. */
export async function readGently(bytes: Uint8Array): Promise<XDocument | undefined> {
  const encoding = sniffHeader(bytes)?.encoding;
  if (encoding === undefined || bytes.length > MOST_TEXT_BYTES) return undefined;
  if (encoding !== 'txt') return bytes.length <= MOST_OTHER_BYTES[encoding] ? readBytes(bytes) : undefined;

  const reader = new PieceReader(decodeText(bytes, evidentEncoding(bytes) ?? detectEncoding(bytes)));
  const budget = new Budget();
  const pieces: Piece[] = [];
  for (let pausedAt = 0; !reader.isDone;) {
    const piece = reader.next();
    if (budget.charge(piece)) break;
    pieces.push(piece);
    if (reader.offset - pausedAt < CHARACTERS_IN_A_TURN) continue;
    pausedAt = reader.offset;
    await nextTurn();
  }
  return pieces.length > 0 ? new XDocument(pieces) : undefined;
}
