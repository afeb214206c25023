import { objectsOf } from '../checks/objects';
import type { Tree } from '../format/tree';
import { t } from '../l10n';
import { memo } from '../memo';
import { namesOf } from '../scene/names';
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
  return knowsFrame(tree, name) || (objectsOf(tree, 'Frame').length === 0 && /^[^\s{};,"#<>]+$/.test(name));
}

/** Makes sure that `{ name }` would mean the frame at `index`. */
export function requireNameable(frames: readonly { readonly name: string }[], index: number): string {
  const { name } = frames[index];
  if (name === '') throw new Refusal(t('Keys can only move a frame that has a name. Name it first.'));
  if (frames.findLastIndex((frame) => frame.name === name) === index) return name;
  throw new Refusal(t('A later frame is called "{0}" too, and keys would move that one. Rename one of them.', name));
}
