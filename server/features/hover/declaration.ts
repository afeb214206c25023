import type { XDocument } from '../../../core/format/document';
import { standardTemplates } from '../../../core/format/standard-templates';
import type { Span } from '../../../core/format/span';
import { layoutOf } from '../../../core/symbols/declaration';
import { type Declaration, declarationAt } from '../../../core/symbols/templates';
import { bold, code, paragraphs } from './markdown';
import { declarationOf, describeTemplate, meaningOf } from './template';

/** A stretch of a piece, and how to explain it. */
export type Topic = readonly [span: Span, describe: () => string | undefined];

/** The name of a declared template, the templates that it names, and its members; the narrower ones first. */
export function topicsOfDeclaration(document: XDocument, { piece, start }: Declaration): Topic[] {
  const { template } = piece;
  if (!template) return [];
  const { name, types, members } = layoutOf(piece);
  const describeType = (type: string): string | undefined => {
    const named = declarationAt(document, type, start)?.piece.template ?? standardTemplates.find(type);
    return named && describeTemplate(named);
  };
  const describeMember = (index: number): string | undefined => {
    const member = template.members.at(index);
    return (
      member &&
      paragraphs(`${bold(template.name)} · ${code(declarationOf(template, member))}`, meaningOf(template, member))
    );
  };
  return [
    [name, () => describeTemplate(template)],
    ...types.map((word): Topic => [word, () => describeType(word.text)]),
    ...members.map((span, index): Topic => [span, () => describeMember(index)]),
  ];
}
