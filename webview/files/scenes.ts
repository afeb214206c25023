import type { XDocument } from '../../core/format/document';
import type { ObjectPiece, Piece } from '../../core/format/piece';
import { changeBetween } from '../../core/format/versions';
import { sceneOf } from '../../core/scene/build';
import { channelsOf } from '../../core/scene/channels';
import type { AnimationSet, Channel, Scene, Track } from '../../core/scene/scene';
import { channelList } from '../../core/scene/sets';

/** Each channel that is gone, with the one that has taken its place. */
type Swaps = ReadonlyMap<Channel, Channel>;

/**
 * The scenes of one version of a file after another. Typing in keys leaves frames, meshes and targets as they are, so
 * the next scene is then the last with other channels, and the file's objects need not be gone through again.
 */
export class Scenes {
  private last: { readonly pieces: readonly Piece[]; readonly scene: Scene } | undefined;

  of(document: XDocument): Scene {
    const { last } = this;
    const { pieces } = document;
    const swaps = last && swapsBetween(last.pieces, pieces);
    const scene = swaps
      ? { ...last.scene, sets: last.scene.sets.map((set) => setWith(set, swaps)) }
      : sceneOf(document);
    // Where braces do not pair up, even the white space after keys has a say in the nesting.
    this.last = swaps || document.tree.isBalanced ? { pieces, scene } : undefined;
    return scene;
  }
}

/** None if more has changed than the values of keys. */
function swapsBetween(before: readonly Piece[], after: readonly Piece[]): Swaps | undefined {
  if (before.length !== after.length) return undefined;
  const { start, end } = changeBetween(before, after);
  const swaps = new Map<Channel, Channel>();
  for (let index = start; index < end; index++) {
    const [a, b] = [before[index], after[index]];
    if (a === b) continue;
    if (!isKeys(a) || !isKeys(b) || a.name !== b.name || a.guid !== b.guid) return undefined;
    const [old, fresh] = [channelsOf(a), channelsOf(b)];
    if (Object.keys(old).join() !== Object.keys(fresh).join()) return undefined;
    for (const [i, channel] of channelList(old).entries()) swaps.set(channel, channelList(fresh)[i]);
  }
  return swaps;
}

function isKeys(piece: Piece): piece is ObjectPiece {
  return piece.kind === 'object' && piece.standard === 'AnimationKey' && piece.faults.length === 0;
}

function setWith(set: AnimationSet, swaps: Swaps): AnimationSet {
  const isSwapped = (channel: Channel | undefined): boolean => channel !== undefined && swaps.has(channel);
  const isTouched = ({ channels: { translation, rotation, scale } }: Track): boolean =>
    isSwapped(translation) || isSwapped(rotation) || isSwapped(scale);
  if (!set.tracks.some(isTouched)) return set;
  const tracks = set.tracks.map((track) => (isTouched(track) ? trackWith(track, swaps) : track));
  const ends = tracks.flatMap(({ channels }) => channelList(channels)).map(({ times }) => times[times.length - 1]);
  return { ...set, tracks, ticks: ends.reduce((a, b) => Math.max(a, b), 0) };
}

function trackWith(track: Track, swaps: Swaps): Track {
  const parts = Object.entries<Channel>({ ...track.channels });
  return { ...track, channels: Object.fromEntries(parts.map(([part, old]) => [part, swaps.get(old) ?? old])) };
}
