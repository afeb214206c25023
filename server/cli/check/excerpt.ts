import type { XDocument } from '../../../core/format/document';
import type { Span } from '../../../core/format/span';
import { printable } from '../../../core/wording';
import { endWithin, startWithin, widthOf } from '../columns';

/** With the line number in front, this still fits a terminal of 100 columns. */
const COLUMNS = 88;
const LEAST_COLUMNS_BEFORE = 40;
/** So much is looked at on either side, in case most of it has no width. */
const REACH = 8 * COLUMNS;
const TAB = '    ';

export interface Excerpt {
  readonly line: string;
  /** Spaces, and then carets under the span. */
  readonly marks: string;
}

/** The line on which a span starts, cropped around it. The cost does not depend on the length of the line. */
export function excerptOf(document: XDocument, { start, end }: Span): Excerpt {
  const { line, character } = document.lines.positionAt(start);
  const lineEnd = document.lines.offsetAt({ line, character: Infinity });
  const [from, to] = [start - Math.min(character, REACH), Math.min(lineEnd, start + REACH)];
  const shown = (first: number, after: number): string => asShown(document.slice({ start: first, end: after }));
  const rest = startWithin(shown(start, to).trimEnd(), COLUMNS);
  const roomBefore = Math.max(LEAST_COLUMNS_BEFORE, COLUMNS - widthOf(rest));
  const before = endWithin(shown(from, start), roomBefore);
  const after = startWithin(rest, COLUMNS - widthOf(before));
  const marked = Math.min(widthOf(shown(start, Math.min(end, to))), widthOf(after));
  return { line: before + after, marks: ' '.repeat(widthOf(before)) + '^'.repeat(Math.max(1, marked)) };
}

/** Tabs become spaces, as where a terminal's tab stops fall would depend on the line number in front. */
function asShown(text: string): string {
  return printable(text.replaceAll('\t', TAB));
}
