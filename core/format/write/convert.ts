import { t } from '../../l10n';
import type { ReadOptions } from '../bytes';
import { evidentEncoding } from '../encoding';
import { encodingLabel } from '../encoding-labels';
import type { Encoding } from '../header';
import { writeBinary } from './binary';
import { writeLoaderText } from './loader-text';
import { writeMendedText } from './mend';
import { stored } from './mszip';
import { Notes, type Remark } from './remarks';
import { readSource, type Source } from './source';

export { ConversionError, type Remark } from './remarks';

export interface Converted {
  readonly bytes: Uint8Array;
  /** What was left out or changed. */
  readonly notes: readonly Remark[];
}

/** A file in another of the four encodings. It rejects with a `ConversionError` where that would lose data. */
export async function convertBytes(bytes: Uint8Array, to: Encoding, options: ReadOptions = {}): Promise<Converted> {
  const source = readSource(bytes, options);
  const notes = new Notes(source.document);
  if (evidentEncoding(bytes)) {
    const label = encodingLabel(source.codePage.encoding);
    notes.add(t('Names and strings are written in {0}, without a byte order mark.', label));
  }
  const file = await unpackedAs(to, source, notes);
  return { bytes: stored(file, source.header, to), notes: notes.all };
}

async function unpackedAs(to: Encoding, source: Source, notes: Notes): Promise<Uint8Array> {
  const { binary } = source;
  if (to === 'bin' || to === 'bzip') return binary?.file ?? writeBinary(source, notes);
  return binary ? writeLoaderText(source, binary.transcript, notes) : writeMendedText(source, notes);
}
