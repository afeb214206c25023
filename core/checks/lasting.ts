// Most keystrokes change only values, which leaves the tree as it was and most rules with nothing new to say.
import type { XDocument } from '../format/document';
import { Keeper, type ValueChange } from '../format/keeper';
import type { Span } from '../format/span';
import { memo } from '../memo';
import type { Diagnostic } from './diagnostic';

export type Check = (document: XDocument) => Iterable<Diagnostic>;

/** Moving more findings than this would cost as much as finding them again. */
const MOST_KEPT = 2000;

/** A span that counts from the start of the piece `first`, and reaches as far as the piece `last`. */
interface Anchor extends Span {
  readonly first: number;
  readonly last: number;
}

interface Kept {
  /** Its fixes have no edits, as those would keep a whole version alive. */
  readonly finding: Diagnostic;
  /** Its own span, and then its repeats. */
  readonly anchors: readonly Anchor[];
}

/**
 * A rule whose findings only move with the text, until a change touches one or is of a kind that it `minds`.
 * @param minds Whether a change can alter what the rule finds or says. It need not think of the edits of fixes.
 */
export function lasting(check: Check, minds: (change: ValueChange) => boolean): Check {
  const keeper = new Keeper<readonly Kept[]>(minds, (kept, index) => kept.some((each) => touches(each, index)));
  const afresh = memo((document: XDocument) => [...check(document)]);

  function* checkAndKeep(document: XDocument): Generator<Diagnostic> {
    const found: Diagnostic[] = [];
    for (const finding of check(document)) {
      if (found.length <= MOST_KEPT) found.push(finding);
      yield finding;
    }
    if (found.length <= MOST_KEPT)
      keeper.keep(
        document,
        found.map((finding) => anchored(finding, document)),
      );
  }

  return (document) =>
    keeper.recall(document)?.map((kept, index) => moved(kept, document, () => afresh(document)[index])) ??
    checkAndKeep(document);
}

function touches({ anchors }: Kept, index: number): boolean {
  return anchors.some(({ first, last }) => first <= index && index <= last);
}

const noEdits = (): [] => [];

function anchored(finding: Diagnostic, document: XDocument): Kept {
  const anchors = [finding, ...(finding.repeats ?? [])].map(({ start, end }) => {
    const first = document.pieceIndexAt(start);
    const origin = document.starts[first];
    return { start: start - origin, end: end - origin, first, last: document.pieceIndexAt(end) };
  });
  return { finding: { ...finding, fixes: finding.fixes?.map((fix) => ({ ...fix, edits: noEdits })) }, anchors };
}

/** @param twin Finds the same finding again, for when the edits of a fix are wanted. */
function moved({ finding, anchors }: Kept, { starts }: XDocument, twin: () => Diagnostic): Diagnostic {
  const [span, ...repeats] = anchors.map(({ start, end, first }) => ({
    start: starts[first] + start,
    end: starts[first] + end,
  }));
  const fixes = finding.fixes?.map((fix, index) => ({ ...fix, edits: () => twin().fixes?.[index].edits() ?? [] }));
  return finding.repeats ? { ...finding, ...span, fixes, repeats } : { ...finding, ...span, fixes };
}
