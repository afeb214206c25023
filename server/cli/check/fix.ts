import { encodeText } from '../../../core/fixes/encode';
import { spliceBytes } from '../../../core/fixes/splice';
import { readBytes } from '../../../core/format/bytes';
import type { TextEncoding } from '../../../core/format/encoding';
import { encodingLabel } from '../../../core/format/encoding-labels';
import { counted } from '../../../core/wording';
import type { ModelChecker } from '../../model-checker';
import { FileError, type ModelFile, startsAsModel } from '../../model-file';
import { replaceFile } from '../../replace-file';

export interface Fixing {
  /** The file as it is now. */
  readonly model: ModelFile;
  readonly fixed: number;
  /** Why something was left as it is. */
  readonly note?: string;
  /** Whether there were fixes to write, and that failed. */
  readonly hasFailed?: boolean;
}

/** Makes the safe fixes in a file on disk. One that needs none is not written. */
export async function fixFile(model: ModelFile, checker: ModelChecker, chosen?: TextEncoding): Promise<Fixing> {
  const { file, bytes, document } = model;
  const untouched = { model, fixed: 0 };
  if (document.isBinary) {
    const isSound = checker.checkText(document).every(({ severity }) => severity !== 'error' && severity !== 'warning');
    return isSound
      ? untouched
      : { ...untouched, note: 'Not fixed. It is binary or compressed, and only text is fixed.' };
  }
  if (!startsAsModel(bytes)) return { ...untouched, note: 'Not fixed. It does not start with "xof ".' };

  const encoding = document.origin?.encoding ?? 'utf8';
  const label = encodingLabel(encoding);
  const canHold = (text: string): boolean => encodeText(text, encoding) !== undefined;
  const { edits, fixed, skipped, objection } = await checker.fix(document, { canHold });
  if (objection) return { ...untouched, note: `Not fixed. ${objection}` };
  const note = skipped > 0 ? `Left out ${counted(skipped, 'fix', 'fixes')} that ${label} cannot hold.` : undefined;
  if (edits.length === 0) return { ...untouched, note };
  try {
    const spliced = spliceBytes(bytes, encoding, edits);
    if (!spliced) throw new FileError(`A fix would run into bytes that are not ${label}. Try --encoding.`);
    await replaceFile(file, bytes, spliced);
    return { model: { file, bytes: spliced, document: readBytes(spliced, { encoding: chosen }) }, fixed, note };
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    return { ...untouched, note: `Not fixed. ${error.message}`, hasFailed: true };
  }
}
