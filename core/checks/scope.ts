import { indexesOf, type ObjectKind, objectsOf } from '../format/catalog';
import type { ObjectNode, Tree } from '../format/tree';
import { lastAtMost } from '../search';
import { type Reference, referencesAt, referencesOf } from './names/uses';
import { rootOf } from './objects';

/** Some or all of the top-level objects, and all that they hold. Each list is in file order. */
export class Scope {
  /** @param roots In file order. Omitted for the whole tree, whose lists all rules share. */
  constructor(
    private readonly tree: Tree,
    private readonly roots?: readonly ObjectNode[],
  ) {}

  /** At least the top-level objects that hold any of `nodes`. */
  static around(nodes: readonly ObjectNode[], tree: Tree): Scope {
    const roots: ObjectNode[] = [];
    for (const node of nodes.toSorted((a, b) => a.index - b.index)) {
      if (node.index > (roots.at(-1)?.last ?? -1)) roots.push(rootOf(node));
    }
    const covered = roots.reduce((sum, { index, last }) => sum + last - index, 0);
    return new Scope(tree, covered > tree.pieces.length / 2 ? undefined : roots);
  }

  get references(): readonly Reference[] {
    const { tree, roots } = this;
    return roots ? referencesAt(within(roots, indexesOf(tree, 'references')), tree) : referencesOf(tree);
  }

  get objects(): readonly ObjectNode[] {
    const { tree, roots } = this;
    if (!roots) return tree.objects;
    const objects: ObjectNode[] = [];
    for (const { index, last } of roots) for (const node of tree.objectsAmong(index, last)) objects.push(node);
    return objects;
  }

  objectsOf(kind: ObjectKind): readonly ObjectNode[] {
    const { tree, roots } = this;
    return roots ? within(roots, indexesOf(tree, kind)).map((index) => tree.objectAt(index)) : objectsOf(tree, kind);
  }
}

function within(roots: readonly ObjectNode[], indexes: readonly number[]): number[] {
  const inside: number[] = [];
  for (const { index, last } of roots) {
    for (let at = lastAtMost(indexes, index - 1) + 1; at < indexes.length && indexes[at] <= last; at++)
      inside.push(indexes[at]);
  }
  return inside;
}
