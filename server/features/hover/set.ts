import type { ObjectPiece } from '../../../core/format/piece';
import type { ObjectNode, Tree } from '../../../core/format/tree';
import { t, tn } from '../../../core/l10n';
import { memo } from '../../../core/memo';
import { countsInFrames, FRAME_NUMBER_RATE } from '../../../core/scene/likely-rate';
import { namesOf } from '../../../core/scene/names';
import { type AnimationSet, NO_FRAME, type Track } from '../../../core/scene/scene';
import { setsOf } from '../../../core/scene/sets';
import { approximate, exact, lines, listed, paragraphs, plain } from './markdown';
import { introduce } from './template';

const slowedInPreview = new WeakSet<AnimationSet>();

/** The scene's sets, without the cost of its meshes. */
const setsByPiece = memo((tree: Tree) => {
  const sets = setsOf(tree);
  if (countsInFrames(sets)) for (const set of sets) if (!set.hasRate) slowedInPreview.add(set);
  return new Map(sets.map((set) => [set.piece, set]));
});

export function setsIn(tree: Tree): AnimationSet[] {
  return [...setsByPiece(tree).values()];
}

export function setOf(tree: Tree, piece: ObjectPiece): AnimationSet | undefined {
  return setsByPiece(tree).get(piece);
}

/** The set that holds the Animation around an AnimationKey or, failing that, the first that refers to it. */
export function setPlaying(tree: Tree, keys: ObjectPiece): AnimationSet | undefined {
  const animation = tree.objects.find(({ piece }) => piece === keys)?.parent;
  if (animation?.piece.standard !== 'Animation') return undefined;
  const isSet = ({ piece }: ObjectNode): boolean => piece.standard === 'AnimationSet';
  const refersToIt = ({ children }: ObjectNode): boolean =>
    children.some((child) => namesOf(tree).resolve(child, 'Animation') === animation);
  const { parent } = animation;
  const set = parent && isSet(parent) ? parent : tree.objects.find((node) => isSet(node) && refersToIt(node));
  return set && setOf(tree, set.piece);
}

export function describeSet(set: AnimationSet): string {
  const moved = set.tracks.filter(({ frame }) => frame !== NO_FRAME);
  const missing = set.tracks.filter(({ frame, target }) => frame === NO_FRAME && target !== '');
  return paragraphs(
    introduce(set.piece),
    lines(
      tn(Number(exact(set.ticks)), 'Length: {0} tick = {1}', 'Length: {0} ticks = {1}', inSeconds(set.ticks, set)),
      t('Rate: {0}', describeRate(set)),
      moved.length === 0
        ? t('Moves no frames.')
        : tn(moved.length, 'Moves {0} frame: {1}', 'Moves {0} frames: {1}', listed(moved, targetOf)),
      missing.length > 0 &&
        tn(
          missing.length,
          'Names {0} frame not in this file: {1}',
          'Names {0} frames not in this file: {1}',
          listed(missing, targetOf),
        ),
    ),
    !set.hasRate && t('An `AnimTicksPerSecond` object before the set changes the rate.'),
  );
}

export function describeRate(set: AnimationSet): string {
  const rate = Number(exact(set.ticksPerSecond));
  if (set.hasRate) return tn(rate, '{0} tick per second', '{0} ticks per second');
  return slowedInPreview.has(set)
    ? t("{0} ticks per second (Direct3D's default; the preview plays {1})", rate, FRAME_NUMBER_RATE)
    : t("{0} ticks per second (Direct3D's default)", rate);
}

export function inSeconds(ticks: number, { ticksPerSecond }: AnimationSet): string {
  return t('{0} s', approximate(ticks / ticksPerSecond));
}

function targetOf({ target }: Track): string {
  return plain(target || t('(no name)'));
}
