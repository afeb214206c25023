// Direct3D silently drops an Animation that it cannot use, but refuses the file if that leaves a set with none.
import { objectsOf } from '../../format/catalog';
import type { XDocument } from '../../format/document';
import type { ValueChange } from '../../format/keeper';
import { numberOf } from '../../format/members';
import type { ObjectPiece } from '../../format/piece';
import type { ObjectNode, ReferenceNode, Tree } from '../../format/tree';
import { ValuePlaces } from '../../format/value-places';
import { cached, memo } from '../../memo';
import { keysOf } from '../../scene/keys';
import { namesOf } from '../../scene/names';
import { affecting, type Diagnostic } from '../diagnostic';
import { DROPS_ANIMATION, type Effects, refuses } from '../effects';
import { boundTo } from '../names/bindings';
import { referencesIn } from '../objects';

export const MATRIX_TYPE = 4;
const COMPONENT_TYPES = [0, 1, 2];
const EMPTIES_SET = refuses('drops this animation and then refuses the file, as its set has no other that plays');

/** An AnimationKey that has keys. */
export interface Block {
  readonly node: ObjectNode;
  readonly keyType: number;
}

export function blocksOf({ children }: ObjectNode, tree: Tree): Block[] {
  const blocks: Block[] = [];
  for (const child of children) {
    const node = child.kind === 'object' ? child : boundTo(child, tree);
    if (node?.piece.standard !== 'AnimationKey') continue;
    const keyType = keyTypeOf(node.piece);
    if (keyType !== undefined) blocks.push({ node, keyType });
  }
  return blocks;
}

/** None if it has no keys, and NaN if none is written. */
function keyTypeOf(piece: ObjectPiece): number | undefined {
  const { length, code, typeAt = 0 } = keysOf(piece);
  if (piece.values.sources && !new ValuePlaces(piece).isWritten(typeAt)) return NaN;
  return length === 0 && numberOf(piece, 'nKeys') === 0 ? undefined : code;
}

/** Whether a change can alter which Animations Direct3D plays. */
export function changesKeyType({ before, after }: ValueChange): boolean {
  return after.standard === 'AnimationKey' && keyTypeOf(before) !== keyTypeOf(after);
}

export function animationsOf(set: ObjectNode, tree: Tree): ObjectNode[] {
  return namesOf(tree).partsOf(set, 'Animation');
}

export function hasTarget({ children }: ObjectNode, tree: Tree): boolean {
  const names = namesOf(tree);
  return children.some((child) => names.resolve(child, 'Frame'));
}

/** An Animation may refer to its keys too. */
export function intendedTarget(animation: ObjectNode, tree: Tree): ReferenceNode | undefined {
  return referencesIn(animation).find((each) => !namesOf(tree).resolve(each, 'AnimationKey', 'AnimationOptions'));
}

/** The Frame that Direct3D binds an Animation to; none if it drops the Animation. */
export function frameMovedBy(animation: ObjectNode, tree: Tree): ObjectNode | undefined {
  return bindingOf(animation, tree)?.frame;
}

interface Binding {
  readonly frame: ObjectNode;
  /** Whether there are keys for rotation, scale and translation, or matrices. */
  readonly isComplete: boolean;
}

/** None if Direct3D drops the Animation. */
export function bindingOf(animation: ObjectNode, tree: Tree): Binding | undefined {
  return cached(bindingsIn(tree), animation, () => bind(animation, tree));
}

const bindingsIn = memo<Tree, Map<ObjectNode, Binding | undefined>>(() => new Map());

function bind(animation: ObjectNode, tree: Tree): Binding | undefined {
  const blocks = blocksOf(animation, tree);
  if (!goTogether(blocks)) return undefined;
  const isComplete = blocks.length === COMPONENT_TYPES.length || blocks[0].keyType === MATRIX_TYPE;
  for (const child of animation.children) {
    const node = child.kind === 'reference' ? boundTo(child, tree) : undefined;
    if (node?.piece.standard === 'Frame') return { frame: node, isComplete };
  }
  return undefined;
}

/** Matrices alone, or any of rotation, scale and translation, once each. */
function goTogether(blocks: readonly Block[]): boolean {
  if (blocks.length === 1 && blocks[0].keyType === MATRIX_TYPE) return true;
  let seen = 0;
  for (const { keyType } of blocks) {
    if (!COMPONENT_TYPES.includes(keyType) || seen & (1 << keyType)) return false;
    seen |= 1 << keyType;
  }
  return seen !== 0;
}

/** The Animations of the sets in which none plays. */
const doomedIn = memo(
  (tree: Tree): ReadonlySet<ObjectNode | undefined> =>
    new Set(
      objectsOf(tree, 'AnimationSet')
        .map((set) => animationsOf(set, tree))
        .filter((animations) => !animations.some((animation) => frameMovedBy(animation, tree)))
        .flat(),
    ),
);

/** What it comes to when Direct3D drops `animation`. */
export function fateOfDrop(effects: Effects, animation: ObjectNode | undefined, tree: Tree): Effects {
  return doomedIn(tree).has(animation) ? { ...effects, d3dx: EMPTIES_SET } : effects;
}

/** The same for a finding in an Animation or in its keys, whose rule does not know about the set. */
export function withFateOfSet(finding: Diagnostic, document: XDocument): Diagnostic {
  if (finding.effects?.d3dx !== DROPS_ANIMATION) return finding;
  const owner = document.tree.ownerOf(document.pieceIndexAt(finding.start));
  const animation = owner?.piece.standard === 'Animation' ? owner : owner?.parent;
  return affecting(finding, fateOfDrop(finding.effects, animation, document.tree));
}
