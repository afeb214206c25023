// Direct3D binds a name to the first object that has it, of whatever type, and only if that has been read by then.
import { objectsByGuid, objectsByName } from '../../format/lookup';
import type { ObjectNode, ReferenceNode, Tree } from '../../format/tree';

/** The first object that a reference could mean, also if it comes later. */
export function firstMeantBy({ piece }: ReferenceNode, tree: Tree): ObjectNode | undefined {
  const index = objectsByGuid.first(tree, piece.guid) ?? objectsByName.first(tree, piece.name);
  return index === undefined ? undefined : tree.objectAt(index);
}

export function boundTo(reference: ReferenceNode, tree: Tree): ObjectNode | undefined {
  const first = firstMeantBy(reference, tree);
  return first && first.start < reference.start ? first : undefined;
}

/** Makes up names that no object has, and that it has not made up before. */
export function namer(tree: Tree): (stem: string) => string {
  const given = new Set<string>();
  const counts = new Map<string, number>();
  return (stem) => {
    let count = counts.get(stem) ?? 1;
    let name = stem;
    while (given.has(name) || objectsByName.first(tree, name) !== undefined) name = `${stem}_${++count}`;
    counts.set(stem, count);
    given.add(name);
    return name;
  };
}
