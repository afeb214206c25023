import type { Hover, Position } from 'vscode-languageserver';
import type { XDocument } from '../../core/format/document';
import { memberOf } from '../../core/format/members';
import type { ObjectPiece } from '../../core/format/piece';
import { shift, type Span, touches } from '../../core/format/span';
import type { ObjectNode, ReferenceNode } from '../../core/format/tree';
import { placesOf } from '../../core/format/written-values';
import { guidSpanOf } from '../../core/symbols/extents';
import { type ImageName, imageNamesIn } from '../../core/symbols/image-names';
import { mentionAt, piecesAt } from '../../core/symbols/symbol';
import type { Declaration } from '../../core/symbols/templates';
import { setPlaying } from '../../core/symbols/uses';
import { rangeOf } from '../documents';
import { type Feature, forDocument } from '../feature';
import { topicsOfDeclaration } from './hover/declaration';
import { describeFrame } from './hover/frame';
import { describeImage } from './hover/image';
import { describeIndexed } from './hover/indexed';
import { describeKey, keyHolding } from './hover/key';
import { describeKeyTypes, keyTypeOf } from './hover/key-types';
import { paragraphs, withoutMarks } from './hover/markdown';
import { describeMember, describeSurplus } from './hover/member';
import { describeReference } from './hover/reference';
import { describeSet, setOf } from './hover/set';
import { describeHeading } from './hover/template';

/** Markdown about a stretch of one piece. */
interface Explanation {
  readonly span: Span;
  readonly markdown: string;
}

interface MarkdownHover extends Hover {
  readonly contents: { readonly kind: 'markdown'; readonly value: string };
}

export const hover: Feature = (services) => {
  const { connection, documents, client } = services;
  const takesMarkdown = client.textDocument?.hover?.contentFormat?.includes('markdown') ?? true;
  connection.onHover(
    forDocument(documents, async (document, { textDocument: { uri }, position }): Promise<Hover | undefined> => {
      const image = imageNameAt(document, document.lines.offsetAt(position));
      const found = image
        ? hoverOf(document, image, await describeImage(services, uri, image.name))
        : hoverAt(document, position);
      if (!found || takesMarkdown) return found;
      return { ...found, contents: { kind: 'plaintext', value: withoutMarks(found.contents.value) } };
    }),
  );
  return { hoverProvider: true };
};

/** Explains the name or the value at `position`. There is nothing to say of comments, punctuation and space. */
export function hoverAt(document: XDocument, position: Position): MarkdownHover | undefined {
  const offset = document.lines.offsetAt(position);
  for (const index of piecesAt(document, offset)) {
    const start = document.starts[index];
    const explanation = explain(document, index, offset - start);
    if (explanation) return hoverOf(document, shift(explanation.span, start), explanation.markdown);
  }
  return undefined;
}

function hoverOf(document: XDocument, span: Span, value: string): MarkdownHover {
  return { contents: { kind: 'markdown', value }, range: rangeOf(document, span) };
}

function imageNameAt(document: XDocument, offset: number): ImageName | undefined {
  const index = document.pieceIndexAt(offset);
  const piece = document.pieces[index];
  const names = piece.kind === 'object' ? imageNamesIn(piece) : [];
  return names.map((name) => shift(name, document.starts[index])).find((name) => touches(name, offset));
}

function explain(document: XDocument, index: number, offset: number): Explanation | undefined {
  const [piece, start, owner] = [document.pieces[index], document.starts[index], document.tree.ownerOf(index)];
  switch (piece.kind) {
    case 'object':
      return owner && (explainHeading(document, owner, offset) ?? explainValue(document, owner, offset));
    case 'reference':
      return explainReference(document, { kind: 'reference', piece, start }, owner, offset);
    case 'template':
      return explainDeclaration(document, { piece, start }, offset);
    default:
      return undefined;
  }
}

function explainHeading(document: XDocument, node: ObjectNode, offset: number): Explanation | undefined {
  const { piece } = node;
  const span = [{ start: 0, end: piece.type.length }, piece.nameSpan].find((word) => isOn(word, offset));
  if (!span) return undefined;
  if (piece.standard === 'Frame') return { span, markdown: describeFrame(document, node) };
  if (piece.standard === 'AnimationKey') return { span, markdown: describeKeyTypes(keyTypeOf(piece)) };
  const set = piece.standard?.endsWith('AnimationSet') ? setOf(document.tree, node) : undefined;
  return { span, markdown: set ? describeSet(set) : describeHeading(piece) };
}

function explainValue(document: XDocument, node: ObjectNode, offset: number): Explanation | undefined {
  const { piece } = node;
  if (offset < piece.valuesStart) return undefined;
  const places = placesOf(piece);
  const index = places.indexBefore(offset);
  if (index < 0) return explainDropped(piece, offset);
  const span = places.span(index);
  if (!isOn(span, offset)) return undefined;
  const bone = piece.standard === 'SkinWeights' ? mentionAt(document, node.start + span.start + 1)?.symbol : undefined;
  return {
    span,
    markdown: bone?.kind === 'object' ? describeFrame(document, bone.node) : describeValue(document, node, index),
  };
}

/** Values that a repair left out have no index, but lie in the miscount that it blamed. */
function explainDropped(piece: ObjectPiece, offset: number): Explanation | undefined {
  const places = placesOf(piece);
  const span = piece.values.miscounts.map((slip) => places.spanOfMiscount(slip)).find((slip) => isOn(slip, offset));
  return span && { span, markdown: describeSurplus(piece) };
}

function describeValue(document: XDocument, node: ObjectNode, index: number): string {
  const { piece } = node;
  if (piece.standard !== 'AnimationKey')
    return paragraphs(describeMember(piece, index), describeIndexed(document, node, index));
  if (index === memberOf(piece, 'keyType').start) return describeKeyTypes(keyTypeOf(piece));
  const key = keyHolding(piece, index);
  if (key === undefined) return describeMember(piece, index);
  const set = setPlaying(node, document.tree);
  return describeKey(piece, key, index, set && setOf(document.tree, set));
}

function explainReference(
  document: XDocument,
  reference: ReferenceNode,
  holder: ObjectNode | undefined,
  offset: number,
): Explanation | undefined {
  const span = [reference.piece.nameSpan, guidSpanOf(reference.piece)].find((word) => word && isOn(word, offset));
  return span && { span, markdown: describeReference(document, reference, holder) };
}

function explainDeclaration(document: XDocument, declaration: Declaration, offset: number): Explanation | undefined {
  for (const [span, describe] of topicsOfDeclaration(document, declaration)) {
    const markdown = isOn(span, offset) && describe();
    if (markdown) return { span, markdown };
  }
  return undefined;
}

function isOn(span: Span, offset: number): boolean {
  return span.start < span.end && touches(span, offset);
}
