import { readBytes } from '../../../core/format/bytes';
import { XDocument } from '../../../core/format/document';
import { decodeText, detectEncoding, evidentEncoding } from '../../../core/format/encoding';
import { sniffHeader } from '../../../core/format/header';
import { TextReading } from '../../../core/format/text/text-reading';
import { CHARACTERS_IN_A_TURN, nextTurn } from '../../next-turn';

const MEGABYTE = 2 ** 20;
export const MOST_TEXT_BYTES = 64 * MEGABYTE;
/** These are read in one go, so they have to be small. */
const MOST_OTHER_BYTES = { bin: 8 * MEGABYTE, tzip: 2 * MEGABYTE, bzip: 2 * MEGABYTE };

/** Reads a model while the server goes on answering. Gives nothing for another kind of file, or one that is too large. */
export async function readGently(bytes: Uint8Array): Promise<XDocument | undefined> {
  const encoding = sniffHeader(bytes)?.encoding;
  if (encoding === undefined || bytes.length > MOST_TEXT_BYTES) return undefined;
  if (encoding !== 'txt') return bytes.length <= MOST_OTHER_BYTES[encoding] ? readBytes(bytes) : undefined;

  const reading = new TextReading(decodeText(bytes, evidentEncoding(bytes) ?? detectEncoding(bytes)));
  while (!reading.readOn(CHARACTERS_IN_A_TURN)) await nextTurn();
  return new XDocument(reading.pieces);
}
