import { Inflate, inflateSync } from 'fflate';
import { t } from '../../l10n';
import { HEADER_LENGTH } from '../header';
import { MOST_BYTES, type Stop, TOO_LARGE } from '../limits';

const FIRST_BLOCK = HEADER_LENGTH + 4;
/** Two sizes and the signature. */
const BLOCK_HEADER = 6;
export const SIGNATURE = 0x4b43; // "CK"
/** The most that a block holds, and how far back it may refer. */
export const WINDOW = 32768;

export interface Unpacked {
  /** The header, and as much of the body as could be unpacked. */
  readonly file: Uint8Array;
  readonly stop?: Stop;
}

interface Block {
  readonly offset: number;
  /** Past the end of the file, if that is cut short. */
  readonly end: number;
  readonly unpackedSize: number;
}

/** Unpacks a `tzip` or `bzip` file. Its sizes are added up first, so a bomb is refused before it costs anything. */
export function unpack(packed: Uint8Array): Unpacked {
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  let size = HEADER_LENGTH;
  for (const block of blocksOf(view)) size += block.unpackedSize;
  if (size > MOST_BYTES) return { file: packed.subarray(0, HEADER_LENGTH), stop: TOO_LARGE };

  // The spare byte shows a block that holds more than it says.
  const file = new Uint8Array(size + 1);
  file.set(packed.subarray(0, HEADER_LENGTH));
  let written = HEADER_LENGTH;
  let read = FIRST_BLOCK;
  const upTo = (stop?: Stop): Unpacked => ({ file: file.subarray(0, written), stop });

  for (const { offset, end, unpackedSize } of blocksOf(view)) {
    const data = packed.subarray(offset + BLOCK_HEADER, end);
    const dictionary = file.subarray(Math.max(HEADER_LENGTH, written - WINDOW), written);
    const out = file.subarray(written, written + unpackedSize + 1);
    if (end > packed.length) {
      written += inflateStart(data, dictionary, out.subarray(0, unpackedSize));
      return upTo(truncated(packed.length));
    }
    if (inflateWhole(data, dictionary, out) !== unpackedSize) return upTo(corrupt(offset));
    written += unpackedSize;
    read = end;
  }
  if (packed.length >= FIRST_BLOCK && written >= view.getUint32(HEADER_LENGTH, true)) return upTo();
  return upTo(read + BLOCK_HEADER > packed.length ? truncated(packed.length) : corrupt(read));
}

/** The blocks up to the first that lacks its signature. */
function* blocksOf(view: DataView): Generator<Block> {
  let offset = FIRST_BLOCK;
  while (offset + BLOCK_HEADER <= view.byteLength && view.getUint16(offset + 4, true) === SIGNATURE) {
    const end = offset + 4 + view.getUint16(offset + 2, true);
    if (end <= offset + BLOCK_HEADER) return;
    yield { offset, end, unpackedSize: view.getUint16(offset, true) };
    offset = end;
  }
}

/** Gives the number of bytes written, or nothing for bad data. */
function inflateWhole(data: Uint8Array, dictionary: Uint8Array, out: Uint8Array): number | undefined {
  try {
    return inflateSync(data, { dictionary, out }).length;
  } catch {
    return undefined;
  }
}

/** Saves what there is of a block that is cut short, and gives the number of bytes written. */
function inflateStart(data: Uint8Array, dictionary: Uint8Array, out: Uint8Array): number {
  let written = 0;
  const inflater = new Inflate({ dictionary }, (chunk) => {
    const kept = chunk.subarray(0, out.length - written);
    out.set(kept, written);
    written += kept.length;
  });
  try {
    inflater.push(data);
    return written;
  } catch {
    return 0;
  }
}

function truncated(offset: number): Stop {
  const message = t(
    'The file ends at byte {0}, in the middle of its compressed data. Copy or export it again.',
    offset,
  );
  return { code: 'data-truncated', message };
}

function corrupt(offset: number): Stop {
  const message = t(
    'The compressed block at byte {0} is damaged, so the rest is not read. Copy or export the file again.',
    offset,
  );
  return { code: 'data-corrupt', message };
}
