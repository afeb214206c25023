import type { Hover, Position } from 'vscode-languageserver';
import type { XDocument } from '../../core/format/document';
import { memberOf } from '../../core/format/members';
import type { ObjectPiece, Piece, ReferencePiece, TemplatePiece } from '../../core/format/piece';
import { type Span, touches } from '../../core/format/span';
import { Scanner } from '../../core/format/text/scanner';
import { type Feature, forDocument } from '../feature';
import { describeKey, keyHolding } from './hover/key';
import { describeKeyTypes, keyTypeOf } from './hover/key-types';
import { describeMember, describeSurplus } from './hover/member';
import { describeReference } from './hover/reference';
import { describeSet, setOf, setPlaying } from './hover/set';
import { describeHeading, describeTemplate } from './hover/template';
import { placesOf } from './hover/written';

/** Markdown about a stretch of one piece. */
interface Explanation {
  readonly span: Span;
  readonly markdown: string;
}

export const hover: Feature = ({ connection, documents }) => {
  connection.onHover(forDocument(documents, (document, { position }) => hoverAt(document, position)));
  return { hoverProvider: true };
};

/** Explains the name or the value at `position`. There is nothing to say of comments, punctuation and space. */
export function hoverAt(document: XDocument, position: Position): Hover | undefined {
  const { lines, pieces, starts } = document;
  const offset = lines.offsetAt(position);
  // A piece may end with a value, and the position just after that value is still on it.
  for (const index of new Set([offset, Math.max(0, offset - 1)].map((at) => document.pieceIndexAt(at)))) {
    const start = starts[index];
    const explanation = explain(document, pieces[index], offset - start);
    if (!explanation) continue;
    const { span, markdown } = explanation;
    return {
      contents: { kind: 'markdown', value: markdown },
      range: { start: lines.positionAt(start + span.start), end: lines.positionAt(start + span.end) },
    };
  }
  return undefined;
}

function explain(document: XDocument, piece: Piece, offset: number): Explanation | undefined {
  switch (piece.kind) {
    case 'object':
      return explainHeading(document, piece, offset) ?? explainValue(document, piece, offset);
    case 'reference':
      return explainReference(document, piece, offset);
    case 'template':
      return explainDeclaration(piece, offset);
    default:
      return undefined;
  }
}

function explainHeading(document: XDocument, piece: ObjectPiece, offset: number): Explanation | undefined {
  const span = [{ start: 0, end: piece.type.length }, piece.nameSpan].find((word) => isOn(word, offset));
  if (!span) return undefined;
  if (piece.standard === 'AnimationKey') return { span, markdown: describeKeyTypes(keyTypeOf(piece)) };
  const set = piece.standard?.endsWith('AnimationSet') ? setOf(document.tree, piece) : undefined;
  return { span, markdown: set ? describeSet(set) : describeHeading(piece) };
}

function explainValue(document: XDocument, piece: ObjectPiece, offset: number): Explanation | undefined {
  if (offset < piece.valuesStart) return undefined;
  const places = placesOf(piece);
  const index = places.indexBefore(offset);
  if (index < 0) return explainDropped(piece, offset);
  const span = places.span(index);
  return isOn(span, offset) ? { span, markdown: describeValue(document, piece, index) } : undefined;
}

/** Values that a repair left out have no index, but lie in the miscount that it blamed. */
function explainDropped(piece: ObjectPiece, offset: number): Explanation | undefined {
  const places = placesOf(piece);
  const span = piece.values.miscounts.map((slip) => places.spanOfMiscount(slip)).find((slip) => isOn(slip, offset));
  return span && { span, markdown: describeSurplus(piece) };
}

function describeValue({ tree }: XDocument, piece: ObjectPiece, index: number): string {
  if (piece.standard !== 'AnimationKey') return describeMember(piece, index);
  if (index === memberOf(piece, 'keyType').start) return describeKeyTypes(keyTypeOf(piece));
  const key = keyHolding(piece, index);
  return key === undefined ? describeMember(piece, index) : describeKey(piece, key, index, setPlaying(tree, piece));
}

function explainReference(document: XDocument, piece: ReferencePiece, offset: number): Explanation | undefined {
  const span = piece.name ? piece.nameSpan : { start: 0, end: piece.text.indexOf('>') + 1 };
  return isOn(span, offset) ? { span, markdown: describeReference(document, piece) } : undefined;
}

function explainDeclaration({ text, template }: TemplatePiece, offset: number): Explanation | undefined {
  if (!template) return undefined;
  const scanner = new Scanner(text, 'template'.length);
  scanner.skipTrivia();
  const span = { start: scanner.at, end: scanner.at + template.name.length };
  return isOn(span, offset) ? { span, markdown: describeTemplate(template) } : undefined;
}

function isOn(span: Span, offset: number): boolean {
  return span.start < span.end && touches(span, offset);
}
