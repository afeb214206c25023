// The errors that leave in doubt what a file holds. Any other, such as a bone without a frame, is converted as it is.
import { isError } from '../../checks/diagnostic';
import { checkPiece } from '../../checks/piece-rules';
import { t } from '../../l10n';
import type { XDocument } from '../document';
import type { Fault, FaultCode } from '../piece';
import { refusalAt } from './remarks';

const HARMLESS: readonly FaultCode[] = ['header-version', 'comment-block'];
const GUID = /^[\dA-F]{8}(?:-[\dA-F]{4}){3}-[\dA-F]{12}$/;

export function refuseLosses(document: XDocument): void {
  const { pieces, starts, tree } = document;
  for (const [index, piece] of pieces.entries()) {
    const fault = piece.faults.find((each) => !isHarmless(each));
    if (fault) throw refusalAt(document, starts[index] + fault.start, fault.message);
    if (piece.kind === 'object' && piece.values.miscounts.length > 0) {
      refuseValues(document, index, t('The values of this object do not fit its template.'));
    }
  }
  // Many games ship files with one } too many, which holds nothing.
  const fault = tree.faults.find(({ code }) => code !== 'brace-extra');
  if (fault) throw refusalAt(document, fault.start, fault.message);
}

function isHarmless({ code, oddity }: Fault): boolean {
  return HARMLESS.includes(code) || oddity === 'false-space';
}

/** In the words of the checks, which know the value at fault, or else for `reason`. */
export function refuseValues(document: XDocument, index: number, reason: string): never {
  const found = [...checkPiece(document.pieces[index])].find(isError);
  throw refusalAt(document, document.starts[index] + (found?.start ?? 0), found?.message ?? reason);
}

export function refuseBadGuid(document: XDocument, index: number, guid: string | undefined): void {
  if (guid === undefined || GUID.test(guid)) return;
  throw refusalAt(document, document.starts[index], t('The GUID {0} does not have 8-4-4-4-12 digits.', `<${guid}>`));
}
