import { objectsOf } from '../format/catalog';
import type { StandardName } from '../format/standard-templates';
import type { ChildNode, ObjectNode, ReferenceNode, Tree } from '../format/tree';
import { addTo, cached, memo } from '../memo';

/**
 * Finds objects by name or GUID. It is more forgiving than Direct3D, which only looks backwards and takes the first
 * object of that name whatever its type: here a reference finds what its author meant.
 */
export class Names {
  /** A type is indexed when it is first asked about, as most never are. */
  private readonly indexes = new Map<StandardName, Index>();

  constructor(private readonly tree: Tree) {}

  /** All objects of one type and name, in file order. */
  named(type: StandardName, name: string): readonly ObjectNode[] {
    return this.indexOf(type).byName.get(name) ?? [];
  }

  /** All objects of one type that a reference may mean, in file order. */
  candidates(type: StandardName, { piece }: ReferenceNode): readonly ObjectNode[] {
    const byGuid = piece.guid === undefined ? undefined : this.indexOf(type).byGuid.get(piece.guid);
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

  private indexOf(type: StandardName): Index {
    return cached(this.indexes, type, () => createIndex(this.tree, type));
  }
}

type Index = Record<'byName' | 'byGuid', Map<string, ObjectNode[]>>;

function createIndex(tree: Tree, type: StandardName): Index {
  const index: Index = { byName: new Map(), byGuid: new Map() };
  for (const node of objectsOf(tree, 'named')) {
    const { standard, name, guid } = node.piece;
    if (standard === type && name) addTo(index.byName, name, node);
    if (standard === type && guid) addTo(index.byGuid, guid, node);
  }
  return index;
}

export const namesOf = memo((tree: Tree) => new Names(tree));

/** The objects of one type that are written inside `node`. */
export function childrenOf(node: ObjectNode, type: StandardName): ObjectNode[] {
  return node.children.filter((child): child is ObjectNode => child.kind === 'object' && child.piece.standard === type);
}
