// Puts new objects among the old. Their text ends its lines with "\n", and is not indented as a whole.
import { extentOf, visibleEndOf } from '../checks/objects';
import { lineEndOf, withLineEnd } from '../fixes/edits';
import type { XDocument } from '../format/document';
import type { Span, TextEdit } from '../format/span';
import type { ChildNode, ObjectNode } from '../format/tree';
import { remarkAt } from './rows';

/** The white space before a piece, from the line break on; none unless the piece starts its line. */
function breakBefore(document: XDocument, start: number): string | undefined {
  const { text } = document.pieces[document.pieceIndexAt(start - 1)];
  const space = text.slice(text.trimEnd().length);
  return /[\r\n]/.test(space) ? space : undefined;
}

export function indentOf(document: XDocument, { start }: ChildNode): string | undefined {
  return breakBefore(document, start)
    ?.split(/[\r\n]/)
    .at(-1);
}

export function indented(text: string, indent: string): string {
  return text.replace(/\n(?!\n)/g, `\n${indent}`);
}

/** What sets an object apart from the one before: a line break, or an empty line if it has one above it. */
export function spacingOf(document: XDocument, { start }: ChildNode): string {
  return (breakBefore(document, start)?.match(/\r\n|\r|\n/g)?.length ?? 0) > 1 ? '\n\n' : '\n';
}

/** Takes out an object with the white space before it, unless a comment there would swallow what follows. */
export function removalWithLead(document: XDocument, node: ObjectNode): TextEdit {
  const { start, end } = extentOf(document, node);
  const endsLine = /^\}[ \t]*[\r\n]/.test(document.pieces[document.pieceIndexAt(end - 1)].text);
  return { start: start - (endsLine ? (breakBefore(document, start)?.length ?? 0) : 0), end, text: '' };
}

export function replacementOf(document: XDocument, node: ObjectNode, text: string): TextEdit {
  return placed(document, extentOf(document, node), text, indentOf(document, node));
}

export function insertionAbove(document: XDocument, node: ObjectNode, text: string): TextEdit {
  const { start } = node;
  return placed(document, { start, end: start }, text + spacingOf(document, node), indentOf(document, node));
}

/** Below an object, and below the comment after its brace. */
export function insertionAfter(document: XDocument, node: ObjectNode, text: string): TextEdit {
  const { end } = extentOf(document, node);
  const at = end + remarkAt(document.pieces[document.pieceIndexAt(end - 1)].text, 1).length;
  return placed(document, { start: at, end: at }, spacingOf(document, node) + text, indentOf(document, node));
}

/** As the first child of an object that has no values. */
export function insertionInto(document: XDocument, node: ObjectNode, text: string, step: string): TextEdit {
  const heading = node.piece.text;
  const at = heading.trimEnd().length;
  const ending = /[\r\n]/.test(heading.slice(at)) ? '' : '\n';
  const span = { start: node.start + at, end: node.start + at };
  return placed(document, span, indented(`\n${text}`, step) + ending, indentOf(document, node));
}

export function insertionAtEnd(document: XDocument, text: string): TextEdit {
  const at = visibleEndOf(document, document.pieces.length - 1);
  return placed(document, { start: at, end: at }, `\n\n${text}`, '');
}

function placed(document: XDocument, span: Span, text: string, indent = ''): TextEdit {
  return withLineEnd({ ...span, text: indented(text, indent) }, lineEndOf(document));
}
