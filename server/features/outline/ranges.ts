import type { DocumentSymbol } from 'vscode-languageserver';
import type { XDocument } from '../../../core/format/document';
import type { ObjectPiece } from '../../../core/format/piece';
import type { ObjectNode } from '../../../core/format/tree';
import { cached } from '../../../core/memo';
import { LatestCache } from '../../../core/scene/mesh/cache';
import { reachOf } from '../../../core/symbols/extents';
import { labelSpanOf } from '../../../core/symbols/symbol';
import { rangeOf } from '../../documents';

type Ranges = Pick<DocumentSymbol, 'range' | 'selectionRange'>;

const byRoot = new LatestCache<Map<ObjectPiece, Ranges>>();

/** Where the objects in a top-level one are. That is remembered while it has the same text in the same place. */
export function rangesWithin(document: XDocument, root: ObjectNode): (node: ObjectNode) => Ranges {
  const { pieces, tree, lines } = document;
  const { line, character } = lines.positionAt(root.start);
  // Where braces do not pair up, the rest of the file has a say in the nesting.
  const inputs = [line, character, !tree.isBalanced && tree, ...pieces.slice(root.index, root.last + 1)];
  const known = byRoot.get(root.piece, inputs, () => new Map());
  return (node) =>
    cached(known, node.piece, () => ({
      range: rangeOf(document, reachOf(document, node)),
      selectionRange: rangeOf(document, labelSpanOf(node)),
    }));
}
