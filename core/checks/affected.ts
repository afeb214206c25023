// How far an edit bears on a file.
import { isNamed } from '../format/catalog';
import { withRenested } from '../format/distances';
import { lookup } from '../format/lookup';
import type { ObjectPiece } from '../format/piece';
import type { ObjectNode, Tree } from '../format/tree';
import { type Change, changeBetween } from '../format/versions';
import { memo } from '../memo';
import { referencesByName, skinsByBone } from './names/uses';

/** What is kept of an earlier tree, whose nodes would be a burden. */
export type Shape = Pick<Tree, 'pieces' | 'nesting'>;

/** The same for all who ask, so that they share what `affectedSince` works out. */
export const shapeOf = memo(({ pieces, nesting }: Tree): Shape => ({ pieces, nesting }));

/** The objects that have changed since an `earlier` version, and those that name one of them or one that is gone. */
export function affectedSince(earlier: Shape, tree: Tree): readonly ObjectNode[] {
  return affectedIn(tree)(earlier);
}

/** Remembered, as each rule asks about the same two versions. */
const affectedIn = memo((tree: Tree) =>
  memo(({ pieces, nesting }: Shape): ObjectNode[] => {
    const edit = changeBetween(pieces, tree.pieces);
    // Where braces do not pair up, one of them can nest the whole file anew.
    const change = nesting.isBalanced && tree.isBalanced ? edit : withRenested(edit, nesting, tree.nesting);
    const changed = objectsAround(change, tree);
    const gone = pieces.slice(change.start, change.end - change.growth).filter((piece) => piece.kind === 'object');
    // Of the objects around a change, only a frame looks different from outside, as its children give its rest pose.
    const altered = changed.filter(({ index, piece }) => index >= change.start || piece.standard === 'Frame');
    return changed.concat(objectsNaming(gone.concat(altered.map(({ piece }) => piece)), tree));
  }),
);

function objectsAround({ start, end }: Change, tree: Tree): ObjectNode[] {
  const objects = new Set<ObjectNode>();
  // The piece before counts too, as it is all that is left to tell where something was taken out.
  for (let index = start - 1; index < end; index++) {
    for (let node = tree.ownerOf(index); node && !objects.has(node); node = node.parent) objects.add(node);
  }
  return [...objects];
}

const referencesByGuid = lookup('references', ({ guid }) => guid);

/** By a reference, or as the bone of a skin. */
function objectsNaming(objects: readonly ObjectPiece[], tree: Tree): ObjectNode[] {
  if (!objects.some(isNamed)) return [];
  const names = new Set(objects.map(({ name }) => name));
  const guids = new Set(objects.map(({ guid }) => guid));
  const indexes = [
    ...[...names].flatMap((name) => referencesByName.all(tree, name).concat(skinsByBone.all(tree, name))),
    ...[...guids].flatMap((guid) => referencesByGuid.all(tree, guid)),
  ];
  return indexes.flatMap((index) => tree.ownerOf(index) ?? []);
}
