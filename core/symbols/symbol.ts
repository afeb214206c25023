// What is named at a place, and where else. Definition, references, highlights and rename all ask here.
import { headingOf, nameSpanOf } from '../checks/objects';
import type { XDocument } from '../format/document';
import type { ObjectPiece, ReferencePiece, TemplatePiece } from '../format/piece';
import { shift, type Span, touches } from '../format/span';
import { standardTemplates } from '../format/standard-templates';
import type { ObjectNode } from '../format/tree';
import { layoutOf } from './declaration';
import { guidSpanOf, leadingStringsOf } from './extents';
import { declarationsOf, declaredNameSpanOf, templateUsesOf } from './templates';
import { type Use, usesIn, usesOf } from './uses';

/** An object of the file, a name that no object here has, or a template. */
export type XSymbol =
  | { readonly kind: 'object'; readonly name: string; readonly node: ObjectNode }
  | { readonly kind: 'absent' | 'template'; readonly name: string };

export interface Mention {
  readonly symbol: XSymbol;
  readonly span: Span;
  readonly isGuid?: true;
}

export interface Occurrence extends Span {
  readonly isDefinition: boolean;
}

export function mentionAt(document: XDocument, offset: number): Mention | undefined {
  return piecesAt(document, offset)
    .flatMap((index) => mentionsIn(document, index))
    .find(({ span }) => span.start < span.end && touches(span, offset));
}

/** The indexes of the pieces that a cursor may be on: just after the last word of a piece, it is still on that word. */
export function piecesAt(document: XDocument, offset: number): number[] {
  return [...new Set([offset, Math.max(0, offset - 1)].map((at) => document.pieceIndexAt(at)))];
}

/** In file order. */
export function occurrencesOf(document: XDocument, symbol: XSymbol): Occurrence[] {
  const [definitions, uses] =
    symbol.kind === 'template'
      ? [declarationsOf(document, symbol.name).map(declaredNameSpanOf), templateUsesOf(document, symbol.name)]
      : [symbol.kind === 'object' ? [labelSpanOf(symbol.node)] : [], usesOfSymbol(document, symbol).map(spanOfUse)];
  return [
    ...definitions.map(({ start, end }) => ({ start, end, isDefinition: true })),
    ...uses.map(({ start, end }) => ({ start, end, isDefinition: false })),
  ].sort((a, b) => a.start - b.start);
}

/** Of an object, or of an absent name. */
export function usesOfSymbol({ tree }: XDocument, symbol: XSymbol): Use[] {
  if (symbol.kind === 'object') return usesOf(symbol.node, tree);
  return usesIn(tree).filter(({ name, meant }) => !meant && name === symbol.name);
}

/** The name or, where that is not written as text, what stands for it: a GUID, or the type of a compressed set. */
export function spanOfUse(use: Use): Span {
  if (use.form === 'reference') {
    const { piece, start } = use.node;
    return shift((use.name ? undefined : guidSpanOf(piece)) ?? piece.nameSpan, start);
  }
  const bone = use.form === 'bone' ? leadingStringsOf(use.holder.piece).at(0) : undefined;
  return bone ? shift(bone, use.holder.start) : headingOf(use.holder);
}

/** The name of an object, or its type if it has none. */
export function labelSpanOf(node: ObjectNode): Span {
  return node.piece.name ? nameSpanOf(node) : headingOf(node);
}

function mentionsIn(document: XDocument, index: number): Mention[] {
  const [piece, start, owner] = [document.pieces[index], document.starts[index], document.tree.ownerOf(index)];
  if (piece.kind === 'template') return mentionsInDeclaration(piece, start);
  if (!owner || (piece.kind !== 'object' && piece.kind !== 'reference')) return [];
  const used = usesIn(document.tree)
    .filter(({ holder }) => holder === owner)
    .filter((use) =>
      use.form === 'reference' ? use.node.start === start : use.form === 'bone' && piece.kind === 'object',
    )
    .flatMap(mentionsInUse);
  return piece.kind === 'object' ? [...mentionsInHeading(owner), ...used] : used;
}

function mentionsInDeclaration(piece: TemplatePiece, start: number): Mention[] {
  const { name, types } = layoutOf(piece);
  return [name, ...types.filter(({ text }) => standardTemplates.findType(text)?.kind !== 'primitive')].map((word) => ({
    symbol: { kind: 'template', name: word.text },
    span: { start: start + word.start, end: start + word.end },
  }));
}

function mentionsInHeading(node: ObjectNode): Mention[] {
  const { piece, start } = node;
  const symbol = symbolOf(node);
  return [
    { symbol: { kind: 'template', name: piece.type }, span: { start, end: start + piece.type.length } },
    { symbol, span: shift(piece.nameSpan, start) },
    ...mentionByGuid(symbol, piece, start),
  ];
}

function mentionsInUse(use: Use): Mention[] {
  const { name, meant } = use;
  if (!meant && !name) return [];
  const symbol: XSymbol = meant ? symbolOf(meant) : { kind: 'absent', name };
  const byName = name ? [{ symbol, span: spanOfUse(use) }] : [];
  return use.form === 'reference' ? [...byName, ...mentionByGuid(symbol, use.node.piece, use.node.start)] : byName;
}

function mentionByGuid(symbol: XSymbol, piece: ObjectPiece | ReferencePiece, start: number): Mention[] {
  const span = guidSpanOf(piece);
  return span ? [{ symbol, span: shift(span, start), isGuid: true }] : [];
}

function symbolOf(node: ObjectNode): XSymbol {
  return { kind: 'object', name: node.piece.name, node };
}
