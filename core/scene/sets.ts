import { objectsOf, objectsOfAny } from '../format/catalog';
import { numberOf } from '../format/members';
import type { ObjectPiece } from '../format/piece';
import type { ObjectNode, Tree } from '../format/tree';
import { InputsMemo, memo } from '../memo';
import { lastAtMost } from '../search';
import { channelsOf } from './channels';
import { compressedSetOf } from './compressed-set';
import { hierarchyOf } from './frames';
import { namesOf } from './names';
import type { AnimationSet, Channel, Channels, Track } from './scene';

/** What Direct3D plays where a file does not say. */
export const DEFAULT_TICKS_PER_SECOND = 4800;

interface Animation extends Omit<Track, 'channels'> {
  readonly keys: readonly ObjectPiece[];
}

const writtenSets = new InputsMemo<AnimationSet>();

export function setsOf(tree: Tree): AnimationSet[] {
  return setNodesOf(tree).map((node) => playedAs(node, tree));
}

export function setNodesOf(tree: Tree): ObjectNode[] {
  return objectsOfAny(tree, ['AnimationSet', 'CompressedAnimationSet']);
}

/** @param set One of `setNodesOf`. */
export function playedAs(set: ObjectNode, tree: Tree): AnimationSet {
  if (set.piece.standard === 'AnimationSet') return writtenSetOf(set, tree, rateBefore(tree, set.start));
  const { tracks, ticksPerSecond } = compressedSetOf(set.piece);
  const bound = tracks.map((track) => ({ ...track, frame: lastFrameNamed(track.target, tree) }));
  return createSet(set.piece, bound, ticksPerSecond);
}

/** The rate that the file gives a set at `offset`. */
export function rateBefore(tree: Tree, offset: number): number | undefined {
  const { starts, rates } = ratesIn(tree);
  const index = lastAtMost(starts, offset - 1);
  const rate = index < 0 ? undefined : rates[index];
  return rate !== undefined && rate > 0 ? rate : undefined;
}

const ratesIn = memo((tree: Tree) => {
  const nodes = objectsOf(tree, 'AnimTicksPerSecond').filter(({ parent }) => !parent);
  return {
    starts: nodes.map(({ start }) => start),
    rates: nodes.map(({ piece }) => numberOf(piece, 'AnimTicksPerSecond')),
  };
});

export function channelList({ translation, rotation, scale }: Channels): Channel[] {
  return [translation, rotation, scale].filter((channel) => channel !== undefined);
}

function createSet(piece: ObjectPiece, tracks: readonly Track[], rate: number | undefined): AnimationSet {
  const channels = tracks.flatMap((track) => channelList(track.channels));
  const ticks = channels.reduce((most, { times }) => Math.max(most, times[times.length - 1]), 0);
  const hasRate = rate !== undefined && rate > 0;
  return { piece, name: piece.name, ticks, ticksPerSecond: hasRate ? rate : DEFAULT_TICKS_PER_SECOND, hasRate, tracks };
}

/** The same object for as long as its keys and its targets stay the same. */
function writtenSetOf(set: ObjectNode, tree: Tree, rate: number | undefined): AnimationSet {
  const names = namesOf(tree);
  const inputs: unknown[] = [rate];
  const animations = names.partsOf(set, 'Animation').map((animation): Animation => {
    const { target, frame } = targetOf(animation, tree);
    const keys = names.partsOf(animation, 'AnimationKey').map(({ piece }) => piece);
    inputs.push(target, frame);
    for (const piece of keys) inputs.push(piece);
    return { target, frame, keys };
  });
  return writtenSets.get(set.piece, inputs, () => createSet(set.piece, tracksOf(animations), rate));
}

/** Direct3D refuses two Animations for one frame, and drops two keys of one kind. Here the later keys win. */
function tracksOf(animations: readonly Animation[]): Track[] {
  const tracks = new Map<string, Track>();
  for (const { target, frame, keys } of animations) {
    const id = `${frame} ${target}`;
    const channels = keys.reduce<Channels>(
      (earlier, piece) => ({ ...earlier, ...channelsOf(piece) }),
      tracks.get(id)?.channels ?? {},
    );
    if (channelList(channels).length > 0) tracks.set(id, { target, frame, channels });
  }
  return [...tracks.values()];
}

/** The name that an Animation gives, and the frame that this means. */
function targetOf(animation: ObjectNode, tree: Tree): Omit<Track, 'channels'> {
  const names = namesOf(tree);
  const written =
    animation.children.find((child) => names.resolve(child, 'Frame')) ??
    animation.children.find(
      (child) => child.kind === 'reference' && !names.resolve(child, 'AnimationKey', 'AnimationOptions'),
    );
  const node = written?.kind === 'reference' ? names.candidates('Frame', written).at(-1) : written;
  return { target: (node ?? written)?.piece.name ?? '', frame: hierarchyOf(tree).indexOf(node) };
}

/** Of several frames with one name, Direct3D moves the last. */
function lastFrameNamed(name: string, tree: Tree): number {
  return hierarchyOf(tree).indexOf(namesOf(tree).named('Frame', name).at(-1));
}
