// Finds the objects that a tool works on, and refuses those that it could not edit safely.
import { animationsOf, intendedTarget } from '../checks/animation/playable';
import { groupBy } from '../checks/objects';
import { isIntact } from '../checks/subject';
import { isNestingSure } from '../checks/syntax/structure';
import { objectsOf } from '../format/catalog';
import type { XDocument } from '../format/document';
import { numberOf } from '../format/members';
import * as ValueKind from '../format/value-kind';
import type { ObjectNode, Tree } from '../format/tree';
import { t } from '../l10n';
import { memo } from '../memo';
import { keysOf, valuesOfKey } from '../scene/keys';
import { namesOf } from '../scene/names';
import type { Block } from './keys';
import { Refusal } from './refusal';

export interface WrittenBlock extends Block {
  readonly node: ObjectNode;
}

export function requireEditable(document: XDocument): void {
  if (document.isBinary) throw new Refusal(t('Only text can be edited. Convert this file to text first.'));
  if (!isNestingSure(document)) {
    throw new Refusal(t('This file has unpaired braces or stray text, so its objects are uncertain. Fix that first.'));
  }
}

export function requireUncompressed(set: ObjectNode): ObjectNode {
  if (set.piece.standard === 'AnimationSet') return set;
  throw new Refusal(
    t('The keys of a CompressedAnimationSet cannot be edited. Cut out its whole range as a new set first.'),
  );
}

/** The name of the frame that an Animation moves. */
export function targetNameOf(animation: ObjectNode, tree: Tree): string {
  const frame = namesOf(tree).partsOf(animation, 'Frame').at(0);
  return (frame ?? intendedTarget(animation, tree))?.piece.name ?? '';
}

/** The AnimationKeys that have keys, of an Animation or of a whole set. */
export function blockNodesOf(node: ObjectNode, tree: Tree): ObjectNode[] {
  const animations = node.piece.standard === 'Animation' ? [node] : animationsOf(node, tree);
  return animations
    .flatMap((animation) => namesOf(tree).partsOf(animation, 'AnimationKey'))
    .filter(({ piece }) => numberOf(piece, 'nKeys') !== 0);
}

const usesOf = memo((tree: Tree) =>
  groupBy(
    objectsOf(tree, 'AnimationSet').flatMap((set) => blockNodesOf(set, tree)),
    (node) => node,
  ),
);

/** The blocks of an Animation or a set, to be changed without changing any other. */
export function ownBlocksOf(document: XDocument, node: ObjectNode): WrittenBlock[] {
  return blockNodesOf(node, document.tree).map((block) => {
    if ((usesOf(document.tree).get(block)?.length ?? 0) <= 1) return orderedBlock(document, block);
    const line = lineOf(document, block);
    throw new Refusal(t('The keys on line {0} are used more than once, so another animation would change too.', line));
  });
}

/** Whether every key of an AnimationKey was read as it is written. */
export function isSound({ piece }: ObjectNode): boolean {
  const keys = keysOf(piece);
  return (
    isIntact(piece) &&
    keys.length > 0 &&
    keys.length === numberOf(piece, 'nKeys') &&
    keys.starts.every((_, key) => keys.size(key) === keys.type?.size) &&
    piece.values.mistypes.every(({ kind }) => kind === ValueKind.Integer || kind === ValueKind.Float)
  );
}

export function soundBlock(document: XDocument, node: ObjectNode): WrittenBlock {
  const list = keysOf(node.piece);
  if (!list.type || !isSound(node)) {
    throw new Refusal(
      document.isBinary
        ? t('An AnimationKey of this set has an error.')
        : t('The AnimationKey on line {0} has an error. Fix that first.', lineOf(document, node)),
    );
  }
  const keys = list.starts.map((_, row) => ({ time: list.time(row), values: valuesOfKey(node.piece, row), row }));
  return { node, kind: list.type.name, keys };
}

export function orderedBlock(document: XDocument, node: ObjectNode): WrittenBlock {
  const block = soundBlock(document, node);
  const stray = block.keys.find(({ time }, key) => time < (key === 0 ? 0 : block.keys[key - 1].time));
  if (!stray) return block;
  throw new Refusal(
    document.isBinary
      ? t('The key at tick {0} is out of order.', stray.time)
      : t(
          'The AnimationKey on line {0} has tick {1} out of order. Fix that first.',
          lineOf(document, node),
          stray.time,
        ),
  );
}

/** Loaders disagree about an Animation with two blocks for one part of the transform. */
export function requireDistinct(document: XDocument, blocks: readonly WrittenBlock[]): void {
  const kinds = new Set(blocks.map(({ kind }) => kind));
  if (kinds.size === blocks.length && (blocks.length <= 1 || !kinds.has('matrix'))) return;
  const line = lineOf(document, blocks[0].node);
  throw new Refusal(t('The keys on line {0} compete with other keys for the same frame. Keep one sort first.', line));
}

export function lineOf({ lines }: XDocument, { start }: ObjectNode): number {
  return lines.positionAt(start).line + 1;
}
