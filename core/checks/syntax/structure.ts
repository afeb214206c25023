// The file as a whole: its braces, and its size once references are followed.
import type { XDocument } from '../../format/document';
import { canHold } from '../../format/homes';
import { type Fault, indentAfter } from '../../format/piece';
import { t } from '../../l10n';
import { frameLimitFault } from '../../scene/frames';
import { affecting, type Diagnostic, diagnostic, replacement } from '../diagnostic';
import { REFUSES } from '../effects';
import { emptyPairLengthOf, visibleEndOf } from '../objects';
import { holdsInterruptingOpener, isInterruptingCloser } from './interruptions';

export function* checkBraces(document: XDocument): Generator<Diagnostic> {
  const { tree, starts } = document;
  if (tree.faults.length === 0) return;
  // Stray text is mostly an object that has lost its heading. It has its own error, which covers one } later on.
  const strays = document.landmarks.strays.map((index) => starts[index]);
  let excused = 0;
  for (const fault of tree.faults) {
    if (fault.code !== 'brace-extra') yield* reportUnclosed(fault, document);
    else if (strays[excused] < fault.start) excused++;
    else if (!isInterruptingCloser(document, document.pieceIndexAt(fault.start))) yield reportSurplus(fault, document);
  }
}

/** Where the object ends is a guess, so the fix is only offered. */
function reportUnclosed(fault: Fault, document: XDocument): Diagnostic[] {
  const node = document.tree.objectAt(document.pieceIndexAt(fault.start));
  if (holdsInterruptingOpener(node, document)) return [];
  const next = document.pieces.at(node.index + 1);
  if (node.piece.values.length > 0 && next && emptyPairLengthOf(next) > 0)
    return [reportTakenCloser(document.starts[node.index + 1])];
  const end = visibleEndOf(document, node.last);
  const indent = indentAfter(document.pieces[node.index - 1]) ?? '';
  const fix = replacement(t('Add the missing }'), { start: end, end }, `\n${indent}}`);
  return [diagnostic(fault.code, fault, fault.message, [fix])];
}

/** A `{` after an object's last value pairs up with the `}` that was to close the object. */
function reportTakenCloser(start: number): Diagnostic {
  const brace = { start, end: start + 1 };
  const fix = replacement(t('Remove this {'), brace, '');
  return diagnostic('brace-missing', brace, t('This { is one too many. Remove it.'), [fix]);
}

function reportSurplus(fault: Fault, document: XDocument): Diagnostic {
  const { tree, pieces } = document;
  const index = document.pieceIndexAt(fault.start);
  // Anywhere but at the very end, the fault may as well be an object that has lost its heading.
  const isSafe =
    index === pieces.length - 1 && tree.faults.length === 1 && !mayCloseEarly(document) && !hasOrphan(document);
  const found = diagnostic(fault.code, fault, fault.message, [
    { ...replacement(t('Remove this }'), fault, ''), isSafe },
  ]);
  // Inside an object, other loaders end that early, and what becomes of the rest depends on what it is.
  return tree.holderOf(index) ? affecting(found, { d3dx: REFUSES }) : found;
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
