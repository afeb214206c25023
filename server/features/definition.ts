import type { XDocument } from '../../core/format/document';
import { shift, type Span, touches } from '../../core/format/span';
import type { ChildNode } from '../../core/format/tree';
import { placesOf } from '../../core/format/written-values';
import { contentLengthOf, reachOf } from '../../core/symbols/extents';
import { indexedBy } from '../../core/symbols/indices';
import { labelSpanOf, mentionAt, piecesAt } from '../../core/symbols/symbol';
import { declarationAt, declaredNameSpanOf } from '../../core/symbols/templates';
import { rangeOf } from '../documents';
import { type Feature, forDocument } from '../feature';

interface Target {
  readonly whole: Span;
  /** The part of it that the cursor goes to. */
  readonly label: Span;
}

interface Jump extends Target {
  readonly origin: Span;
}

export const definition: Feature = ({ connection, documents, client }) => {
  connection.onDefinition(
    forDocument(documents, (document, { textDocument: { uri }, position }) => {
      const offset = document.lines.offsetAt(position);
      const jump = jumpFromName(document, offset) ?? jumpFromIndex(document, offset);
      if (!jump) return undefined;
      const range = rangeOf(document, jump.label);
      if (!client.textDocument?.definition?.linkSupport) return [{ uri, range }];
      const [originSelectionRange, targetRange] = [rangeOf(document, jump.origin), rangeOf(document, jump.whole)];
      return [{ originSelectionRange, targetUri: uri, targetRange, targetSelectionRange: range }];
    }),
  );
  return { definitionProvider: true };
};

function jumpFromName(document: XDocument, offset: number): Jump | undefined {
  const mention = mentionAt(document, offset);
  if (!mention) return undefined;
  const { symbol, span: origin } = mention;
  if (symbol.kind === 'object') return { origin, ...targetOf(document, symbol.node) };
  const declaration = symbol.kind === 'template' ? declarationAt(document, symbol.name, offset) : undefined;
  if (!declaration) return undefined;
  const { piece, start } = declaration;
  return { origin, whole: { start, end: start + contentLengthOf(piece) }, label: declaredNameSpanOf(declaration) };
}

function jumpFromIndex(document: XDocument, offset: number): Jump | undefined {
  for (const at of piecesAt(document, offset)) {
    const node = document.tree.ownerOf(at);
    if (node?.piece !== document.pieces[at] || offset < node.start + node.piece.valuesStart) continue;
    const places = placesOf(node.piece);
    const index = places.indexBefore(offset - node.start);
    const origin = shift(places.span(index), node.start);
    const indexed = index >= 0 && touches(origin, offset) ? indexedBy(node, index, document.tree) : undefined;
    if (!indexed) continue;
    if (indexed.kind === 'material') return { origin, ...targetOf(document, indexed.node) };
    const row = shift(placesOf(indexed.node.piece).span(indexed.first, indexed.last), indexed.node.start);
    return { origin, whole: row, label: row };
  }
  return undefined;
}

function targetOf(document: XDocument, node: ChildNode): Target {
  if (node.kind === 'object') return { whole: reachOf(document, node), label: labelSpanOf(node) };
  const whole = { start: node.start, end: node.start + contentLengthOf(node.piece) };
  return { whole, label: whole };
}
