// Short lists that spare their users a pass over all objects, which lie all over the memory. Each is in file order.
import { addTo, cached, memo } from '../memo';
import { Latest } from './latest';
import type { ObjectPiece, Piece, ReferencePiece } from './piece';
import type { StandardName } from './standard-templates';
import type { ObjectNode, Tree } from './tree';
import { changeBetween, revisedIndexes } from './versions';

/** The objects of one type, or those with a name or a GUID. */
export type ObjectKind = StandardName | 'named';
export type Listed = ObjectKind | 'references';
type Catalog = ReadonlyMap<Listed, readonly number[]>;

const latest = new Latest<Catalog>();

const catalogOf = memo(({ pieces }: Tree): Catalog => {
  const earlier = latest.recall(pieces);
  if (!earlier) return latest.keep(pieces, sortOut(pieces, 0, pieces.length));
  const change = changeBetween(earlier.pieces, pieces);
  const fresh = sortOut(pieces, change.start, change.end);
  const revised = new Map(fresh);
  for (const [listed, old] of earlier.value) revised.set(listed, revisedIndexes(old, change, fresh.get(listed) ?? []));
  return latest.keep(pieces, revised);
});

function sortOut(pieces: readonly Piece[], start: number, end: number): Catalog {
  const catalog = new Map<Listed, number[]>();
  for (let index = start; index < end; index++) {
    const piece = pieces[index];
    if (piece.kind === 'reference') addTo(catalog, 'references', index);
    if (piece.kind !== 'object') continue;
    if (piece.standard) addTo(catalog, piece.standard, index);
    if (isNamed(piece)) addTo(catalog, 'named', index);
  }
  return catalog;
}

export function isNamed({ name, guid }: ObjectPiece | ReferencePiece): boolean {
  return name !== '' || guid !== undefined;
}

/** The indexes of such pieces. */
export function indexesOf(tree: Tree, listed: Listed): readonly number[] {
  return catalogOf(tree).get(listed) ?? [];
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
