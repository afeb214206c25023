// The file as a whole: its braces, and its size once references are followed.
import type { XDocument } from '../../format/document';
import { canHold } from '../../format/homes';
import { t } from '../../l10n';
import { frameLimitFault } from '../../scene/frames';
import { type Diagnostic, diagnostic, replacement } from '../diagnostic';

export function* checkBraces(document: XDocument): Generator<Diagnostic> {
  const { tree, pieces, starts } = document;
  if (tree.faults.length === 0) return;
  // Stray text is mostly an object that has lost its heading. It has its own error, which covers one } later on.
  const strays = document.landmarks.strays.map((index) => starts[index]);
  let excused = 0;
  for (const fault of tree.faults) {
    if (fault.code === 'brace-extra' && strays[excused] < fault.start) {
      excused++;
      continue;
    }
    // Anywhere but at the very end, the fault may as well be an object that has lost its heading.
    const isSafe =
      fault.start === starts[pieces.length - 1] &&
      tree.faults.length === 1 &&
      !mayCloseEarly(document) &&
      !hasOrphan(document);
    const fixes = fault.code === 'brace-extra' ? [{ ...replacement(t('Remove this }'), fault, ''), isSafe }] : [];
    yield diagnostic(fault.code, fault, fault.message, fixes);
  }
}

/** Whether some object could hold what follows its `}`, so that this may be the surplus one. */
function mayCloseEarly({ pieces, tree }: XDocument): boolean {
  return pieces.some((piece, index) => {
    const isChild = piece.kind === 'object' || piece.kind === 'reference';
    return isChild && pieces[index - 1].kind === 'close' && canHold(tree.ownerOf(index - 1)?.piece, piece);
  });
}

/** Whether some object stands in an unusual place, as it does when its parent has lost its heading. */
function hasOrphan({ tree }: XDocument): boolean {
  return tree.objects.some(({ piece, parent }) => !canHold(parent?.piece, piece));
}

export function checkFrameLimit({ tree }: XDocument): Diagnostic[] {
  const fault = frameLimitFault(tree);
  return fault ? [diagnostic('limit-frames', fault, fault.message)] : [];
}

/** False where it is a guess which children an object has, so that none can be said to be missing. */
export function isNestingSure({ tree, landmarks, isCutShort }: XDocument): boolean {
  return tree.faults.length === 0 && !isCutShort && landmarks.strays.length === 0;
}
