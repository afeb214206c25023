import { readText, type XDocument } from './document';
import { applyTogether } from './reread';
import type { TextEdit } from './span';

/** More edits than this are applied as one, which reads the text between them again but only once. */
const MOST_SEPARATE_EDITS = 8;

/**
 * The document after edits that do not overlap, all given as offsets into it. The result equals a fresh read of the
 * new text, but only the pieces that an edit touches are read again; the others keep their identity.
 */
export function applyEdits(document: XDocument, edits: readonly TextEdit[]): XDocument {
  return finished(draftEdits({ document, isRough: false }, edits));
}

/** A document in the middle of its edits. */
export interface Draft {
  readonly document: XDocument;
  /** The whole file has to be read again, as after a change to a template. Only the text and its lines are right. */
  readonly isRough: boolean;
}

export function finished({ document, isRough }: Draft): XDocument {
  return isRough ? readText(document.textOf()) : document;
}

/** As `applyEdits`, but if the whole file has to be read again, that is put off until all edits are in. */
export function draftEdits(draft: Draft, edits: readonly TextEdit[]): Draft {
  const ascending = edits.toSorted((a, b) => a.start - b.start || a.end - b.end);
  if (edits.length > MOST_SEPARATE_EDITS) return applyTogether(draft, ascending);
  return ascending.reduceRight((edited, edit) => applyTogether(edited, [edit]), draft);
}
