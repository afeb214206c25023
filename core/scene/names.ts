import { type Lookup, objectsByGuid, objectsByName } from '../format/lookup';
import type { StandardName } from '../format/standard-templates';
import type { ChildNode, ObjectNode, ReferenceNode, Tree } from '../format/tree';
import { addTo, cached, memo } from '../memo';

type ByType = Map<StandardName | undefined, ObjectNode[]>;
type Found = Map<string, ByType>;

/**
 * Finds objects by name or GUID. It is more forgiving than Direct3D, which only looks backwards and takes the first
 * object of that name whatever its type: here a reference finds what its author meant.
 */
export class Names {
  /** Kept, as thousands of references can mean thousands of namesakes. */
  private readonly byName: Found = new Map();
  private readonly byGuid: Found = new Map();

  constructor(private readonly tree: Tree) {}

  /** All objects of one type and name, in file order. */
  named(type: StandardName, name: string): readonly ObjectNode[] {
    return this.find(objectsByName, this.byName, name).get(type) ?? [];
  }

  /** All objects of one type that a reference may mean, in file order. */
  candidates(type: StandardName, { piece }: ReferenceNode): readonly ObjectNode[] {
    const byGuid = piece.guid === undefined ? undefined : this.find(objectsByGuid, this.byGuid, piece.guid).get(type);
    return byGuid ?? this.named(type, piece.name);
  }

  /** The child itself or what it refers to, if that is of one of the types. */
  resolve(child: ChildNode, ...types: StandardName[]): ObjectNode | undefined {
    for (const type of types) {
      const node = child.kind === 'object' ? child : this.candidates(type, child).at(0);
      if (node?.piece.standard === type) return node;
    }
    return undefined;
  }

  /** The objects of one type that `node` holds or refers to. */
  partsOf(node: ObjectNode, type: StandardName): ObjectNode[] {
    return node.children.map((child) => this.resolve(child, type)).filter((part) => part !== undefined);
  }

  private find(objects: Lookup, found: Found, key: string): ByType {
    return cached(found, key, () => {
      const byType: ByType = new Map();
      for (const node of objects.all(this.tree, key).map((index) => this.tree.objectAt(index)))
        addTo(byType, node.piece.standard, node);
      return byType;
    });
  }
}

export const namesOf = memo((tree: Tree) => new Names(tree));

/** The objects of one type that are written inside `node`. */
export function childrenOf(node: ObjectNode, type: StandardName): ObjectNode[] {
  return node.children.filter((child): child is ObjectNode => child.kind === 'object' && child.piece.standard === type);
}
