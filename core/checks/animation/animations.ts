// An Animation as a whole: its target, its blocks of keys, and its neighbours in the set.
import type { XDocument } from '../../format/document';
import type { ValueChange } from '../../format/keeper';
import { titleOf } from '../../format/piece';
import type { ObjectNode, Tree } from '../../format/tree';
import { t } from '../../l10n';
import { KEY_TYPES, type KeyType } from '../../scene/keys';
import { childrenOf } from '../../scene/names';
import { quoted } from '../../wording';
import type { Code } from '../codes';
import { type Diagnostic, diagnostic, type Fix } from '../diagnostic';
import { headingOf, referencesIn, removalOf } from '../objects';
import { isBroken } from '../piece-rules';
import type { Scope } from '../scope';
import { isIntact } from '../subject';
import { isNestingSure } from '../syntax/structure';
import { changesComponents, checkComponents } from './components';
import { keyTypeLabel } from '../../scene/key-type-label';
import {
  animationsOf,
  bindingOf,
  type Block,
  blocksOf,
  changesKeyType,
  frameMovedBy,
  hasTarget,
  intendedTarget,
} from './playable';

export function* checkAnimations(document: XDocument, scope: Scope): Generator<Diagnostic> {
  if (!isNestingSure(document)) return;
  const { tree } = document;
  const members = new Set<ObjectNode>();
  for (const set of scope.objectsOf('AnimationSet')) {
    const moved = new Set<ObjectNode>();
    for (const animation of animationsOf(set, tree)) {
      const isNew = !members.has(animation);
      members.add(animation);
      const binding = bindingOf(animation, tree);
      if (!binding) continue;
      const { frame, isComplete } = binding;
      if (moved.has(frame)) yield reportDuplicate(animation, frame);
      else if (isNew && !isComplete) yield* checkComponents(document, animation, frame);
      moved.add(frame);
    }
  }
  for (const animation of scope.objectsOf('Animation')) {
    if (!isIntact(animation.piece)) continue;
    // One that plays has its target, and blocks that go together.
    if (!frameMovedBy(animation, tree)) yield* [...checkTarget(animation, tree), ...checkBlocks(document, animation)];
    if (members.has(animation)) continue;
    const message = t('This Animation belongs to no AnimationSet. Put AnimationSet { } around it and its fellows.');
    yield diagnostic('animation-outside-set', headingOf(animation), message);
  }
}

/** Whether a change can alter what `checkAnimations` finds. */
export function bearsOnAnimations(change: ValueChange): boolean {
  const { before, after } = change;
  if (after.standard === 'AnimationKey') return changesKeyType(change) || isBroken(before) !== isBroken(after);
  return after.standard === 'FrameTransformMatrix' ? changesComponents(change) : after.standard === 'Animation';
}

function reportDuplicate(animation: ObjectNode, { piece }: ObjectNode): Diagnostic {
  const message = t('An earlier Animation of this set moves {0} too. Put all its keys into one.', quoted(piece.name));
  return diagnostic('animation-duplicate', headingOf(animation), message);
}

function checkTarget(animation: ObjectNode, tree: Tree): Diagnostic[] {
  const inline = childrenOf(animation, 'Frame').at(0);
  if (inline && referencesIn(animation).length === 0) {
    const message = t('This Frame is written inside its Animation. Define it earlier, and name it here in braces.');
    return [diagnostic('target-inline', headingOf(inline), message)];
  }
  if (hasTarget(animation, tree) || intendedTarget(animation, tree)) return [];
  const message = t(
    "{0} does not say which Frame it moves. Add the frame's name in braces, such as { Arm }.",
    quoted(titleOf(animation.piece)),
  );
  return [diagnostic('target-missing', headingOf(animation), message)];
}

function* checkBlocks(document: XDocument, animation: ObjectNode): Generator<Diagnostic> {
  const blocks = blocksOf(animation, document.tree);
  const remove = (node: ObjectNode): Fix[] => [
    { title: t('Remove this {0}', node.piece.type), isSafe: false, edits: () => [removalOf(document, node)] },
  ];
  if (blocks.length === 0) {
    const message = t('This Animation has no keys. Add an AnimationKey, or remove it.');
    yield diagnostic('animation-empty', headingOf(animation), message, remove(animation));
  }
  const seen = new Set<string>();
  for (const block of blocks) {
    const name = typeNameOf(block);
    if (name === undefined) continue;
    // Keys that are only referred to may serve other animations too.
    const isOwn = block.node.parent === animation;
    const report = (code: Code, message: string): Diagnostic =>
      isOwn
        ? diagnostic(code, headingOf(block.node), message, remove(block.node))
        : diagnostic(code, headingOf(animation), message, []);
    if (seen.has(name)) {
      const message = t(
        'This Animation already has {0} keys. Merge the two blocks, or correct the type of one.',
        keyTypeLabel(name),
      );
      yield report('key-block-duplicate', message);
    } else if (seen.size > 0 && (name === 'matrix' || seen.has('matrix'))) {
      const message = t('Matrix keys cannot stand beside rotation, scale or translation keys. Keep one sort.');
      yield report('key-block-mixed', message);
    } else seen.add(name);
  }
}

function typeNameOf({ keyType }: Block): KeyType['name'] | undefined {
  return KEY_TYPES.find((_, index) => index === keyType)?.name;
}
