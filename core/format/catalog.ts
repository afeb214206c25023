// Short lists that spare their users a pass over all objects, which lie all over the memory. Each is in file order.
import { cached, memo } from '../memo';
import { Latest } from './latest';
import type { ObjectPiece, Piece } from './piece';
import type { StandardName } from './standard-templates';
import type { ObjectNode, Tree } from './tree';
import { changeBetween, revisedIndexes } from './versions';

/** The objects of one type, or those with a name or a GUID. */
export type ObjectKind = StandardName | 'named';
type Heading = ObjectKind | 'references';
type Catalog = ReadonlyMap<Heading, readonly number[]>;

const latest = new Latest<Catalog>();

const catalogOf = memo(({ pieces }: Tree): Catalog => {
  const earlier = latest.recall(pieces);
  if (!earlier) return latest.keep(pieces, sortOut(pieces, 0, pieces.length));
  const change = changeBetween(earlier.pieces, pieces);
  const fresh = sortOut(pieces, change.start, change.end);
  const revised = new Map(fresh);
  for (const [heading, old] of earlier.value)
    revised.set(heading, revisedIndexes(old, change, fresh.get(heading) ?? []));
  return latest.keep(pieces, revised);
});

function sortOut(pieces: readonly Piece[], start: number, end: number): Catalog {
  const catalog = new Map<Heading, number[]>();
  const list = (heading: Heading, index: number): void => {
    if (!catalog.get(heading)?.push(index)) catalog.set(heading, [index]);
  };
  for (let index = start; index < end; index++) {
    const piece = pieces[index];
    if (piece.kind === 'reference') list('references', index);
    if (piece.kind !== 'object') continue;
    if (piece.standard) list(piece.standard, index);
    if (isNamed(piece)) list('named', index);
  }
  return catalog;
}

export function isNamed({ name, guid }: ObjectPiece): boolean {
  return name !== '' || guid !== undefined;
}

/** Those of their pieces. */
export function indexesOf(tree: Tree, heading: Heading): readonly number[] {
  return catalogOf(tree).get(heading) ?? [];
}

const objectListsOf = memo<Tree, Map<ObjectKind, readonly ObjectNode[]>>(() => new Map());

export function objectsOf(tree: Tree, kind: ObjectKind): readonly ObjectNode[] {
  return cached(objectListsOf(tree), kind, () => indexesOf(tree, kind).map((index) => tree.objectAt(index)));
}

export function objectsOfAny(tree: Tree, types: readonly StandardName[]): ObjectNode[] {
  return types.flatMap((type) => objectsOf(tree, type)).sort((a, b) => a.index - b.index);
}

/** The types of the objects that hold a reference. */
export const referringTypesIn = memo((tree: Tree): ReadonlySet<StandardName | undefined> => {
  const types = new Set<StandardName | undefined>();
  for (const index of indexesOf(tree, 'references')) types.add(tree.holdingPieceOf(index)?.standard);
  return types;
});
