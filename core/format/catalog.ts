import { memo } from '../memo';
import type { StandardName } from './standard-templates';
import type { ObjectNode, Tree } from './tree';

/** Short lists that spare their users a pass over all objects, which lie all over the memory. Each is in file order. */
export interface Catalog {
  readonly byType: ReadonlyMap<StandardName | undefined, readonly ObjectNode[]>;
  /** Those with a name or a GUID. */
  readonly named: readonly ObjectNode[];
  /** Those with children. */
  readonly parents: readonly ObjectNode[];
}

export const catalogOf = memo(({ objects }: Tree): Catalog => {
  const byType = new Map<StandardName | undefined, ObjectNode[]>();
  const named: ObjectNode[] = [];
  const parents: ObjectNode[] = [];
  for (const node of objects) {
    const { standard, name, guid } = node.piece;
    if (!byType.get(standard)?.push(node)) byType.set(standard, [node]);
    if (name !== '' || guid !== undefined) named.push(node);
    if (node.children.length > 0) parents.push(node);
  }
  return { byType, named, parents };
});

/** In file order. */
export function objectsOf(tree: Tree, type: StandardName): readonly ObjectNode[] {
  return catalogOf(tree).byType.get(type) ?? [];
}
