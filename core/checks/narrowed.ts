// Most rules find nothing in most of a file. After an edit they only have to look where it can have changed that.
import { indexesOf, referringTypesIn } from '../format/catalog';
import type { XDocument } from '../format/document';
import { Latest } from '../format/latest';
import { changeBetween, revisedIndexes } from '../format/versions';
import { areEqual } from '../search';
import { affectedSince, type Shape, shapeOf } from './affected';
import { Scope } from './scope';
import { isNestingSure } from './syntax/structure';

interface Search {
  readonly shape: Shape;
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
 * and the children of those that are frames. Where the nesting is not sure, it may find less, but never more.
 * `canBeNarrowed` rules out the files in which a rule needs more.
 */
export function narrowed<Found extends { readonly start: number }>(
  find: (document: XDocument, scope: Scope) => Iterable<Found>,
): (document: XDocument) => Iterable<Found> {
  // A search under an unsure nesting may have found too little to serve one under a sure nesting.
  const [latestSure, latestOfAll] = [new Latest<Search>(), new Latest<Search>()];
  return function* (document) {
    const { pieces, tree } = document;
    if (!canBeNarrowed(document)) {
      yield* find(document, new Scope(tree));
      return;
    }
    const circumstances = circumstancesOf(document);
    const keepers = isNestingSure(document) ? [latestSure, latestOfAll] : [latestOfAll];
    const earlier = keepers[0].recall(pieces)?.value;
    const serves = earlier && areEqual(earlier.circumstances, circumstances);
    const scope = serves ? scopeSince(earlier, document) : new Scope(tree);
    const suspects: number[] = [];
    for (const found of find(document, scope)) {
      if (suspects.length <= MOST_SUSPECTS) suspects.push(document.pieceIndexAt(found.start));
      yield found;
    }
    const search = { shape: shapeOf(tree), circumstances, suspects: suspects.sort((a, b) => a - b) };
    for (const latest of keepers) {
      if (suspects.length > MOST_SUSPECTS) latest.forget(pieces);
      else latest.keep(pieces, search);
    }
  };
}

/** A set or a mesh that refers to a part changes what is said of that. */
function canBeNarrowed({ tree }: XDocument): boolean {
  return !referringTypesIn(tree).has('AnimationSet') && !referringTypesIn(tree).has('Mesh');
}

function circumstancesOf({ origin, pieces, landmarks, tree }: XDocument): unknown[] {
  return [origin, indexesOf(tree, 'Frame').length > 0, ...landmarks.templates.map((index) => pieces[index])];
}

function scopeSince({ shape, suspects }: Search, { pieces, tree }: XDocument): Scope {
  const moved = revisedIndexes(suspects, changeBetween(shape.pieces, pieces), []);
  return Scope.around(moved.flatMap((index) => tree.ownerOf(index) ?? []).concat(affectedSince(shape, tree)), tree);
}
