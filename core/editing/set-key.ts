import { animationsOf } from '../checks/animation/playable';
import { extentOf } from '../checks/objects';
import { composed, inFileOrder } from '../fixes/edits';
import type { XDocument } from '../format/document';
import { applyEdits } from '../format/edit';
import type { TextEdit } from '../format/span';
import type { ObjectNode } from '../format/tree';
import { t } from '../l10n';
import { turnAbout } from '../math/euler';
import { IDENTITY } from '../math/matrix';
import { multiplyRotations } from '../math/quaternion';
import { decompose, IDENTITY_TRANSFORM, ROTATION, SCALE } from '../math/transform';
import { hierarchyOf } from '../scene/frames';
import { keysOf } from '../scene/keys';
import { childrenOf } from '../scene/names';
import { setNodesOf } from '../scene/sets';
import { quoted } from '../wording';
import { type Block, type KeyKind, keyValues, largestDifference, type Part, PARTS, signedLike, withKey } from './keys';
import { transformAt } from './motion';
import {
  blockNodesOf,
  ownBlocksOf,
  requireDistinct,
  requireEditable,
  requireUncompressed,
  targetNameOf,
  type WrittenBlock,
} from './parts';
import { insertionAfter, insertionInto } from './placing';
import { Refusal } from './refusal';
import { rewriteKeys } from './rewrite';
import { canMove, requireNameable, requireReachable } from './targets';
import { wholeTick } from './ticks';
import { Writer } from './writer';

export interface KeyRequest {
  /** An index into `setsOf(tree)`. */
  readonly set: number;
  /** An index into the scene's frames, or a name where the frames are kept in another file. */
  readonly frame: number | string;
  readonly tick: number;
  /** Local, with the rotation not conjugated. */
  readonly transform: Float64Array;
  /** What the user changed. Other parts only get a key if the set would not give the pose without. */
  readonly parts: readonly Part[];
}

/** Less than this is the rounding of a file's decimals. */
const NOISE = 1e-5;

/** One list of edits for several frames. Each goes by the text that those before it leave, as they may add to one place. */
export function setKeys(document: XDocument, requests: readonly KeyRequest[]): TextEdit[] {
  let edited = document;
  let all: TextEdit[] = [];
  for (const request of requests) {
    const edits = setKey(edited, request);
    if (edits.length === 0) continue;
    all = all.length === 0 ? edits : composed(all, edited.textOf(), edits);
    edited = applyEdits(edited, edits);
  }
  return all;
}

/** Writes or replaces the keys that give a frame a pose at one tick. */
export function setKey(document: XDocument, request: KeyRequest): TextEdit[] {
  requireEditable(document);
  const { tree } = document;
  const set = setNodesOf(tree).find((_, index) => index === request.set);
  if (!set) throw new Refusal(t('This file does not have that set.'));
  requireUncompressed(set);
  const target = targetOf(document, request.frame);
  const tick = wholeTick(request.tick);
  const animations = animationsOf(set, tree).filter((animation) => targetNameOf(animation, tree) === target);
  const blocks = animations.flatMap((animation) => ownBlocksOf(document, animation));
  if (blocks.length > 0) return keyAmong(document, blocks, target, { ...request, tick });

  const usesMatrices = blockNodesOf(set, tree).some(({ piece }) => keysOf(piece).type?.name === 'matrix');
  const fresh = singleKeys(usesMatrices && !hasScale(request.transform) ? ['matrix'] : PARTS, tick, request.transform);
  if (animations.length === 0) return [addAnimation(document, set, target, fresh)];
  const writer = new Writer(document, animations[0].start);
  return [insertionInto(document, animations[0], writer.blocks(fresh), writer.step)];
}

function targetOf({ tree }: XDocument, frame: number | string): string {
  const { frames } = hierarchyOf(tree);
  if (typeof frame === 'string' ? !canMove(tree, frame) : !(frame in frames)) {
    throw new Refusal(t('That frame belongs to another file, so this one cannot have keys for it.'));
  }
  return typeof frame === 'string' ? frame : requireNameable(frames, frame);
}

function addAnimation(document: XDocument, set: ObjectNode, target: string, blocks: readonly Block[]): TextEdit {
  requireReachable(document.tree, target, set);
  const siblings = childrenOf(set, 'Animation');
  // Direct3D makes a set last a second at least if its final Animation only has keys at 0.
  const before = siblings.at(blocks[0].keys[0].time === 0 ? -2 : -1);
  const writer = new Writer(document, extentOf(document, before ?? set).end);
  const text = writer.animation({ target, blocks });
  return before ? insertionAfter(document, before, text) : insertionInto(document, set, text, writer.step);
}

function keyAmong(document: XDocument, blocks: WrittenBlock[], target: string, request: KeyRequest): TextEdit[] {
  requireDistinct(document, blocks);
  const { tick, parts } = request;
  const rewrite = (block: WrittenBlock, transform: Float64Array): TextEdit[] =>
    rewriteKeys(document, block, withKey(block, tick, keyValues(block.kind, transform)));
  if (blocks[0].kind === 'matrix') return rewrite(blocks[0], request.transform);

  const played = transformAt(blocks, tick);
  const transform = mirroredLike(request.transform, played);
  const rest = decompose(hierarchyOf(document.tree).frames.findLast(({ name }) => name === target)?.rest ?? IDENTITY);
  const isKeyed = (part: Part): boolean => blocks.some(({ kind }) => kind === part);
  // Without keys a part is the identity, which is a warning unless the rest pose has that too.
  const needed = PARTS.filter(
    (part) => parts.includes(part) || differ(part, transform, played) || (!isKeyed(part) && differ(part, rest, played)),
  );
  const edits = blocks.flatMap((block) =>
    needed.some((part) => part === block.kind) ? rewrite(block, transform) : [],
  );
  const fresh = singleKeys(
    needed.filter((part) => !isKeyed(part)),
    tick,
    transform,
  );
  if (fresh.length === 0) return inFileOrder(edits);
  const { node } = blocks[blocks.length - 1];
  if (node.parent?.piece.standard !== 'Animation') {
    throw new Refusal(
      t('The keys of {0} are written outside their Animation. Move them into it first.', quoted(target)),
    );
  }
  return inFileOrder([...edits, insertionAfter(document, node, new Writer(document, node.start).blocks(fresh))]);
}

function singleKeys(kinds: readonly KeyKind[], time: number, transform: Float64Array): Block[] {
  return kinds.map((kind) => ({ kind, keys: [{ time, values: keyValues(kind, transform) }] }));
}

/** Not every loader plays the scale of a matrix key. */
function hasScale(transform: Float64Array): boolean {
  return differ('scale', transform, IDENTITY_TRANSFORM);
}

function differ(part: Part, a: Float64Array, b: Float64Array): boolean {
  const [ofA, ofB] = [keyValues(part, a), keyValues(part, b)];
  return largestDifference(ofA, part === 'rotation' ? signedLike(ofB, ofA) : ofB) > NOISE;
}

/** The same pose, with its negative scales on the axes where `model` has them. Otherwise the frame would pass through flat. */
function mirroredLike(transform: Float64Array, model: Float64Array): Float64Array {
  const agreeing = [0, 1, 2].filter((axis) => transform[SCALE + axis] * model[SCALE + axis] >= 0);
  if (agreeing.length !== 1) return transform;
  // Negating two axes is half a turn about the third.
  const result = transform.map((value, i) => (i >= SCALE && i !== SCALE + agreeing[0] ? -value : value));
  multiplyRotations(result, ROTATION, result, ROTATION, turnAbout(agreeing[0], Math.PI), 0);
  return result;
}
