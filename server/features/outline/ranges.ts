import type { DocumentSymbol } from 'vscode-languageserver';
import type { XDocument } from '../../../core/format/document';
import type { ObjectPiece } from '../../../core/format/piece';
import type { ObjectNode } from '../../../core/format/tree';
import { cached, InputsMemo } from '../../../core/memo';
import { reachOf } from '../../../core/symbols/extents';
import { labelSpanOf } from '../../../core/symbols/symbol';
import { rangeOf } from '../../documents';

type Ranges = Pick<DocumentSymbol, 'range' | 'selectionRange'>;

const byRoot = new InputsMemo<Map<ObjectPiece, Ranges>>();

/** Where the objects in a top-level one are. That is remembered while it has the same text in the same place. */
export function rangesWithin(document: XDocument, root: ObjectNode): (node: ObjectNode) => Ranges {
  const { pieces, tree, lines } = document;
  const { line, character } = lines.positionAt(root.start);
  const inputs = [line, character, ...pieces.slice(root.index, root.last + 1)];
  // Where braces do not pair up, the rest of the file has a say in the nesting.
  const known = tree.isBalanced ? byRoot.get(root.piece, inputs, () => new Map()) : new Map<ObjectPiece, Ranges>();
  return (node) =>
    cached(known, node.piece, () => ({
      range: rangeOf(document, reachOf(document, node)),
      selectionRange: rangeOf(document, labelSpanOf(node)),
    }));
}
