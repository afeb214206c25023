import type { XDocument } from '../../../core/format/document';
import type { ObjectNode } from '../../../core/format/tree';
import { t } from '../../../core/l10n';
import { indexedBy } from '../../../core/symbols/indices';
import { exact, tuple } from './markdown';
import { located } from './reference';

/** What the value at `index` points at, if it is the index of a vertex, a normal or a material. */
export function describeIndexed(document: XDocument, node: ObjectNode, index: number): string | undefined {
  const indexed = indexedBy(node, index, document.tree);
  if (!indexed) return undefined;
  const value = node.piece.values.numbers[index];
  if (indexed.kind === 'material') {
    return indexed.node.kind === 'object'
      ? t('Material {0} is {1}.', value, located(document, indexed.node))
      : undefined;
  }
  const row = tuple(indexed.node.piece.values.numbers.subarray(indexed.first, indexed.last + 1).subarray(0, 3), exact);
  return indexed.kind === 'vertex' ? t('Vertex {0} is at {1}.', value, row) : t('Normal {0} is {1}.', value, row);
}
