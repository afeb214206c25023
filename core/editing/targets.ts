import { objectsOf } from '../format/catalog';
import type { ObjectNode, Tree } from '../format/tree';
import { t } from '../l10n';
import { memo } from '../memo';
import { namesOf } from '../scene/names';
import { quoted } from '../wording';
import { targetNameOf } from './parts';
import { Refusal } from './refusal';

const movedNamesOf = memo(
  (tree: Tree) => new Set(objectsOf(tree, 'Animation').map((animation) => targetNameOf(animation, tree))),
);

/** Whether the file has a frame of that name, or moves one that is kept in another file. */
export function knowsFrame(tree: Tree, name: string): boolean {
  return name !== '' && (namesOf(tree).named('Frame', name).length > 0 || movedNamesOf(tree).has(name));
}

/** A file without frames holds animations for a model in another, so it may name any. */
export function canMove(tree: Tree, name: string): boolean {
  const isOneWord = name !== '' && !/[\s\p{Cc}{};,"#<>]|\/\//u.test(name);
  return knowsFrame(tree, name) || (objectsOf(tree, 'Frame').length === 0 && isOneWord);
}

/** Makes sure that `{ name }` would mean the frame at `index`. */
export function requireNameable(frames: readonly { readonly name: string }[], index: number): string {
  const { name } = frames[index];
  if (name === '') throw new Refusal(t('Keys can only move a frame that has a name. Name it first.'));
  if (frames.findLastIndex((frame) => frame.name === name) === index) return name;
  throw new Refusal(
    t('A later frame is called {0} too, and keys would move that one. Rename one of them.', quoted(name)),
  );
}

/** Direct3D takes the first object with a name, of whatever type, and only looks backwards. */
export function requireReachable(tree: Tree, name: string, set: ObjectNode): void {
  const frame = namesOf(tree).named('Frame', name).at(0);
  if (!frame) return;
  if (frame.start > set.start) {
    throw new Refusal(t('The frame {0} comes after the set, where Direct3D does not look for it.', quoted(name)));
  }
  if (tree.objects.find(({ piece }) => piece.name === name) === frame) return;
  throw new Refusal(
    t('An earlier object is called {0} too, and hides the frame from Direct3D. Rename it first.', quoted(name)),
  );
}
