import type { Diagnostic } from '../checks/diagnostic';
import type { XDocument } from '../format/document';
import { objectPathAt } from '../format/object-path';
import type { Span } from '../format/span';
import type { Place, Problem } from './types';

export function problemOf(diagnostic: Diagnostic, document: XDocument): Problem {
  const { code, severity, message } = diagnostic;
  return { code, severity, ...placeOf(diagnostic, document), message };
}

export function placeOf({ start, end }: Span, document: XDocument): Place {
  if (document.isBinary) return { line: 1, column: 1, endLine: 1, endColumn: 1, path: objectPathAt(document, start) };
  const [from, to] = [start, end].map((offset) => document.lines.positionAt(offset));
  return { line: from.line + 1, column: from.character + 1, endLine: to.line + 1, endColumn: to.character + 1 };
}
