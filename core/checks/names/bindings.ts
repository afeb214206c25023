// Direct3D binds a name to the first object that has it, of whatever type, and only if that has been read by then.
import { objectsOf } from '../../format/catalog';
import type { ObjectNode, ReferenceNode, Tree } from '../../format/tree';
import { memo } from '../../memo';

const firstsOf = memo((tree: Tree): ReadonlyMap<string, ObjectNode> => {
  const firsts = new Map<string, ObjectNode>();
  for (const node of objectsOf(tree, 'named')) {
    const { name, guid } = node.piece;
    if (name && !firsts.has(name)) firsts.set(name, node);
    if (guid && !firsts.has(`<${guid}>`)) firsts.set(`<${guid}>`, node);
  }
  return firsts;
});

/** The first object that a reference could mean, also if it comes later. */
export function firstMeantBy({ piece }: ReferenceNode, tree: Tree): ObjectNode | undefined {
  const firsts = firstsOf(tree);
  return (piece.guid === undefined ? undefined : firsts.get(`<${piece.guid}>`)) ?? firsts.get(piece.name);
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
    while (given.has(name) || firstsOf(tree).has(name)) name = `${stem}_${++count}`;
    counts.set(stem, count);
    given.add(name);
    return name;
  };
}
