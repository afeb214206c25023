// Text to text. Its layout and its comments stay, and only what a loader would stumble over is changed.
import { everyDiagnosticOf } from '../../checks/check';
import type { Code } from '../../checks/codes';
import type { Diagnostic } from '../../checks/diagnostic';
import { fixInBulk } from '../../fixes/bulk';
import { tn } from '../../l10n';
import { plainTextIn, type XDocument } from '../document';
import { editText } from '../span';
import type { Notes } from './remarks';
import type { Source } from './source';

const SPELLING: readonly Code[] = [
  'separator-missing',
  'separator-extra',
  'separator-style',
  'number-form',
  'decimal-comma',
  'integer-as-float',
  'float-as-integer',
  'texture-backslash',
  'guid-malformed',
  'character-nul',
  'end-of-file-mark',
];

export async function writeMendedText({ document, codePage }: Source, notes: Notes): Promise<Uint8Array> {
  const plain = document.storedAs(plainTextIn(codePage.encoding));
  const { edits, objection } = await fixInBulk(plain, { find: slipsOf });
  if (objection) notes.add(objection);
  if (edits.length > 0) {
    notes.add(
      tn(
        edits.length,
        'Mended {0} place where loaders need another separator, decimal point or escape.',
        'Mended {0} places where loaders need other separators, decimal points or escapes.',
      ),
    );
  }
  return codePage.encode(editText(plain.textOf(), edits));
}

function* slipsOf(document: XDocument): Generator<Diagnostic> {
  for (const found of everyDiagnosticOf(document)) if (SPELLING.includes(found.code)) yield found;
}
