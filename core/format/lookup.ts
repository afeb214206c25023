// Pieces by name. A table holds their ranks in a list of the catalog, so it serves until an edit changes a name.
import { addTo, memo } from '../memo';
import { areEqual, lastAtMost } from '../search';
import { indexesOf, type Listed } from './catalog';
import { Latest } from './latest';
import type { ObjectPiece, Piece, ReferencePiece } from './piece';
import type { Tree } from './tree';
import { changeBetween } from './versions';

type Key = string | undefined;

/** Each gives indexes of the pieces that have a key. */
export interface Lookup {
  /** In file order. */
  all(tree: Tree, key: Key): number[];
  first(tree: Tree, key: Key): number | undefined;
}

interface Table {
  readonly indexes: readonly number[];
  /** Where the pieces with each key are in `indexes`. */
  readonly ranks: ReadonlyMap<Key, readonly number[]>;
}

export const objectsByName = lookup('named', ({ name }) => name || undefined);
export const objectsByGuid = lookup('named', ({ guid }) => (guid === '' ? undefined : guid));

export function lookup<Kind extends Listed>(
  listed: Kind,
  keyOf: (piece: Kind extends 'references' ? ReferencePiece : ObjectPiece) => Key,
): Lookup {
  const latest = new Latest<Table>();
  const keysBetween = (start: number, end: number, pieces: readonly Piece[], indexes: readonly number[]): Key[] =>
    indexes
      .slice(lastAtMost(indexes, start - 1) + 1, lastAtMost(indexes, end - 1) + 1)
      .map((index) => keyOf(pieces[index] as Parameters<typeof keyOf>[0]));

  function ranksThatServe(pieces: readonly Piece[], indexes: readonly number[]): Table['ranks'] | undefined {
    const earlier = latest.recall(pieces);
    if (!earlier) return undefined;
    const { start, end, growth } = changeBetween(earlier.pieces, pieces);
    const before = keysBetween(start, end - growth, earlier.pieces, earlier.value.indexes);
    return areEqual(before, keysBetween(start, end, pieces, indexes)) ? earlier.value.ranks : undefined;
  }

  const tableOf = memo((tree: Tree): Table => {
    const { pieces } = tree;
    const indexes = indexesOf(tree, listed);
    const ranks = ranksThatServe(pieces, indexes) ?? ranked(keysBetween(0, pieces.length, pieces, indexes));
    return latest.keep(pieces, { indexes, ranks });
  });

  return {
    all(tree, key) {
      if (key === undefined) return [];
      const { ranks, indexes } = tableOf(tree);
      return ranks.get(key)?.map((rank) => indexes[rank]) ?? [];
    },
    first(tree, key) {
      if (key === undefined) return undefined;
      const { ranks, indexes } = tableOf(tree);
      const rank = ranks.get(key)?.[0];
      return rank === undefined ? undefined : indexes[rank];
    },
  };
}

function ranked(keys: readonly Key[]): Map<Key, number[]> {
  const ranks = new Map<Key, number[]>();
  for (const [rank, key] of keys.entries()) if (key !== undefined) addTo(ranks, key, rank);
  return ranks;
}
