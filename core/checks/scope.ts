import { indexesOf, type ObjectKind, objectsOf } from '../format/catalog';
import type { ObjectPiece } from '../format/piece';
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

  /** Asks about the pieces, as making a node for each object takes several times as long. */
  objectsWhere(test: (piece: ObjectPiece, holder: ObjectPiece | undefined) => boolean): ObjectNode[] {
    const { tree } = this;
    const objects: ObjectNode[] = [];
    const ranges = this.roots?.map(({ index, last }) => [index, last]) ?? [[0, tree.pieces.length - 1]];
    for (const [first, last] of ranges) {
      for (let index = first; index <= last; index++) {
        const piece = tree.pieces[index];
        if (piece.kind === 'object' && test(piece, tree.holdingPieceOf(index))) objects.push(tree.objectAt(index));
      }
    }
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
