// Most rules find nothing in most of a file. After an edit they only have to look where it can have changed that.
import { indexesOf, referringTypesIn } from '../format/catalog';
import type { XDocument } from '../format/document';
import { Latest } from '../format/latest';
import type { Piece } from '../format/piece';
import { changeBetween, revisedIndexes } from '../format/versions';
import { areEqual } from '../search';
import { affectedSince } from './affected';
import { Scope } from './scope';
import { isNestingSure } from './syntax/structure';

interface Search {
  readonly circumstances: readonly unknown[];
  /** The indexes of the pieces in which something was found, in order. */
  readonly suspects: readonly number[];
}

/** With more, there is little left to pass over. */
const MOST_SUSPECTS = 2000;

/**
 * Gives all that `find` would in the whole tree. It is only shown the top-level objects in which it found something the
 * last time, and those that edits have affected since.
 * @param find What it finds must start in the top-level object that it is looking at. Whether there is anything may
 * only depend on that object, on the `circumstancesOf` the file, and on the objects that it names: their own pieces,
 * and the children of those that are frames. `canBeNarrowed` rules out the files in which a rule needs more.
 */
export function narrowed<Found extends { readonly start: number }>(
  find: (document: XDocument, scope: Scope) => Iterable<Found>,
): (document: XDocument) => Iterable<Found> {
  const latest = new Latest<Search>();
  return function* (document) {
    const { pieces, tree } = document;
    if (!canBeNarrowed(document)) {
      yield* find(document, new Scope(tree));
      return;
    }
    const circumstances = circumstancesOf(document);
    const earlier = latest.recall(pieces);
    const isAlike = earlier && areEqual(earlier.value.circumstances, circumstances);
    const scope = isAlike ? scopeSince(earlier.pieces, earlier.value.suspects, document) : new Scope(tree);
    const suspects: number[] = [];
    for (const found of find(document, scope)) {
      if (suspects.length <= MOST_SUSPECTS) suspects.push(document.pieceIndexAt(found.start));
      yield found;
    }
    if (suspects.length > MOST_SUSPECTS) latest.forget(pieces);
    else latest.keep(pieces, { circumstances, suspects: suspects.sort((a, b) => a - b) });
  };
}

/** One brace can nest the whole file anew. And a set or a mesh that refers to a part changes what is said of that. */
function canBeNarrowed({ tree }: XDocument): boolean {
  return tree.isBalanced && !referringTypesIn(tree).has('AnimationSet') && !referringTypesIn(tree).has('Mesh');
}

function circumstancesOf(document: XDocument): unknown[] {
  const { origin, pieces, landmarks, tree } = document;
  const templates = landmarks.templates.map((index) => pieces[index]);
  return [origin, isNestingSure(document), indexesOf(tree, 'Frame').length > 0, ...templates];
}

function scopeSince(earlier: readonly Piece[], suspects: readonly number[], { pieces, tree }: XDocument): Scope {
  const moved = revisedIndexes(suspects, changeBetween(earlier, pieces), []);
  return Scope.around(moved.flatMap((index) => tree.ownerOf(index) ?? []).concat(affectedSince(earlier, tree)), tree);
}
