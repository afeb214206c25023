// Conversion, the same for the command, the editor and the library. The writers are only loaded when they are needed.
import { checkDocument } from './checks/check';
import { isError } from './checks/diagnostic';
import type { Target } from './conversion-requests';
import { readBytes, type ReadOptions } from './format/bytes';
import type { XDocument } from './format/document';
import type { Encoding } from './format/header';
import type { Converted } from './format/write/convert';
import { ConversionError, refusalAt, remarkAt } from './format/write/remarks';
import type { GlbOptions } from './gltf/export';
import { t } from './l10n';
import { sentences } from './wording';

export interface ConvertedModel extends Converted {
  /** Whether the model, or one that it links, has errors that were no reason to refuse. The notes say so. */
  readonly hasErrors: boolean;
}

/** Like the two below, it rejects with a `ConversionError`. */
export async function convertModel(
  bytes: Uint8Array,
  to: Target,
  options: ReadOptions & GlbOptions,
): Promise<ConvertedModel> {
  return to === 'glb' ? exportModel(readBytes(bytes, options), options) : writeModel(bytes, to, options);
}

export async function writeModel(bytes: Uint8Array, to: Encoding, options: ReadOptions): Promise<ConvertedModel> {
  const { convertBytes } = await import('./format/write/convert');
  const converted = await convertBytes(bytes, to, options);
  const result = readBytes(converted.bytes, options);
  const error = checkDocument(result).find(isError);
  if (!error) return { ...converted, hasErrors: false };
  const { message } = remarkAt(result, error.start, error.message);
  const note = { message: sentences(t('The model has errors, and so has the result.'), message) };
  return { ...converted, notes: [...converted.notes, note], hasErrors: true };
}

export async function exportModel(model: XDocument, options: GlbOptions): Promise<ConvertedModel> {
  const { exportGlb, ExportError } = await import('./gltf/export');
  const diagnostics = checkDocument(model);
  const error = diagnostics.find(isError);
  const { bytes, notes } = await exportGlb(model, options).catch((cause: unknown) => {
    if (!(cause instanceof ExportError)) throw cause;
    throw error ? refusalAt(model, error.start, error.message) : new ConversionError({ message: cause.message });
  });
  const errors = (options.links ?? [])
    .filter(({ document }) => checkDocument(document).some(isError))
    .map(({ file }) => t('The linked file {0} has errors, and is exported as far as it can be read.', file));
  if (error) {
    const { message } = remarkAt(model, error.start, error.message);
    errors.unshift(sentences(t('The model has errors, and is exported as far as it can be read.'), message));
  }
  const skipped = diagnostics
    .filter(({ code }) => code === 'template-misspelt')
    .map(({ start, message }) => sentences(t('An object is left out.'), remarkAt(model, start, message).message));
  const all = [...errors, ...skipped, ...notes];
  return { bytes, notes: all.map((message) => ({ message })), hasErrors: errors.length > 0 };
}
