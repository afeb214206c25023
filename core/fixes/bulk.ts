import { findingsOf } from '../checks/check';
import { type Diagnostic, type Fix, isError } from '../checks/diagnostic';
import type { XDocument } from '../format/document';
import { applyEdits } from '../format/edit';
import { editText, type TextEdit } from '../format/span';
import { t } from '../l10n';
import { composed, inFileOrder, lineEndOf, minimal, withLineEnd } from './edits';

/** A repair brings to light what waited for it, a few layers deep. More rounds mean that fixes undo each other. */
const MOST_ROUNDS = 25;
/** The reader notes only so many slips in one object, so a huge mesh takes more. */
const CHARACTERS_PER_EXTRA_ROUND = 100_000;

export interface BulkOptions {
  /** What to fix in each version of the document. It may have to ask the disk about textures. */
  readonly find: (document: XDocument) => Iterable<Diagnostic> | Promise<Iterable<Diagnostic>>;
  /** A fix is left out if the file cannot hold what it writes. By default it can. */
  readonly canHold?: (text: string) => boolean;
}

export interface BulkResult {
  /** Against the original text, in file order. */
  readonly edits: readonly TextEdit[];
  /** The number of diagnostics that were fixed. */
  readonly fixed: number;
  /** The number of those that remain because the file cannot hold their fix. */
  readonly skipped: number;
  /** Why none of the fixes is to be made, although there were some. */
  readonly objection?: string;
}

interface Writing {
  readonly lineEnd: string;
  readonly canHold: (text: string) => boolean;
}

const NOTHING: BulkResult = { edits: [], fixed: 0, skipped: 0 };

export function safeFixOf({ fixes }: Diagnostic): Fix | undefined {
  return fixes?.find(({ isSafe }) => isSafe);
}

/** Makes safe fixes until there are no more. If that goes wrong, it makes none. */
export async function fixInBulk(original: XDocument, { find, canHold = () => true }: BulkOptions): Promise<BulkResult> {
  if (original.isBinary) return NOTHING;
  const originalText = original.textOf();
  const writing = { lineEnd: lineEndOf(original), canHold };
  let [document, text] = [original, originalText];
  let result = NOTHING;
  const mostRounds = MOST_ROUNDS + Math.floor(text.length / CHARACTERS_PER_EXTRA_ROUND);
  for (let rounds = 0; rounds < mostRounds; rounds++) {
    const { edits, fixed, skipped } = oneRound(await find(document), text, writing);
    result = { edits: composed(result.edits, text, edits), fixed: result.fixed + fixed, skipped };
    if (fixed === 0) {
      const isWorse = rounds > 0 && hasError(document) && !hasError(original);
      return isWorse
        ? { ...NOTHING, objection: t('The fixes would cause an error.') }
        : { ...result, edits: minimal(result.edits, originalText) };
    }
    // Some rules ask how the file is encoded, which no edit changes.
    document = applyEdits(document, edits).storedLike(document);
    text = editText(text, edits);
  }
  return { ...NOTHING, objection: t('The fixes do not come to an end.') };
}

function hasError(document: XDocument): boolean {
  return findingsOf(document).some(isError);
}

/** A fix is made whole or not at all. One that touches an earlier one waits, and is worked out anew in the next round. */
function oneRound(diagnostics: Iterable<Diagnostic>, text: string, { lineEnd, canHold }: Writing): BulkResult {
  const taken = new Uint8Array(text.length + 1);
  const isFree = ({ start, end }: TextEdit): boolean => !taken.subarray(start, end + 1).includes(1);
  const chosen: TextEdit[][] = [];
  let skipped = 0;
  for (const diagnostic of diagnostics) {
    const claimed = safeFixOf(diagnostic)?.edits() ?? [];
    const edits = minimal(claimed, text).map((edit) => withLineEnd(edit, lineEnd));
    if (edits.length === 0 || !claimed.every(isFree)) continue;
    if (edits.every((edit) => canHold(edit.text))) {
      for (const { start, end } of claimed) taken.fill(1, start, end + 1);
      chosen.push(edits);
    } else {
      skipped++;
    }
  }
  return { edits: inFileOrder(chosen.flat()), fixed: chosen.length, skipped };
}
