// Templates go by their names, in any case. A file may declare one several times, as files that were joined do.
import type { XDocument } from '../format/document';
import type { TemplatePiece } from '../format/piece';
import { shift, type Span } from '../format/span';
import { standardTemplates } from '../format/standard-templates';
import { memo } from '../memo';
import { layoutOf } from './declaration';

export interface Declaration {
  readonly piece: TemplatePiece;
  readonly start: number;
}

/** In file order. */
export const declarationsIn = memo(({ pieces, starts }: XDocument): readonly Declaration[] => {
  const declarations: Declaration[] = [];
  for (const [index, piece] of pieces.entries()) {
    if (piece.kind === 'template') declarations.push({ piece, start: starts[index] });
  }
  return declarations;
});

export function declarationsOf(document: XDocument, name: string): Declaration[] {
  const key = keyOf(name);
  return declarationsIn(document).filter(({ piece }) => keyOf(layoutOf(piece).name.text) === key);
}

/** The last before `offset` or, as a restriction may look ahead, the first after it. */
export function declarationAt(document: XDocument, name: string, offset: number): Declaration | undefined {
  const declarations = declarationsOf(document, name);
  return declarations.findLast(({ start }) => start <= offset) ?? declarations.at(0);
}

export function declaredNameSpanOf({ piece, start }: Declaration): Span {
  const { name } = layoutOf(piece);
  return { start: start + name.start, end: start + name.end };
}

/** Where a template is the type of an object or of a member, or is allowed by a restriction. */
export function templateUsesOf(document: XDocument, name: string): Span[] {
  const key = keyOf(name);
  const inDeclarations = declarationsIn(document).flatMap(({ piece, start }) =>
    layoutOf(piece)
      .types.filter(({ text }) => keyOf(text) === key)
      .map((word) => shift(word, start)),
  );
  const objects = document.tree.objects.filter(({ piece }) => piece.type.toLowerCase() === key);
  return [...inDeclarations, ...objects.map(({ piece, start }) => ({ start, end: start + piece.type.length }))];
}

function keyOf(name: string): string {
  return (standardTemplates.findType(name)?.name ?? name).toLowerCase();
}
