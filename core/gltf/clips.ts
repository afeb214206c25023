// What each set does to the model when it plays alone, as the preview plays it.
import { bindMix, type BoundState, type BoundTrack, restTransformOf, unmatchedFrames } from '../animation/binding';
import { addDifference } from '../animation/blend';
import { type Mix, parseMix } from '../animation/mix';
import { sample } from '../animation/sample';
import type { Link } from '../answers/types';
import type { XDocument } from '../format/document';
import { IDENTITY_TRANSFORM, SCALE, TRANSFORM_SIZE } from '../math/transform';
import { sceneOf } from '../scene/build';
import { keysOf, valuesOfKey } from '../scene/keys';
import { namesOf } from '../scene/names';
import type { Channel, Channels, Scene } from '../scene/scene';
import { type Component, COMPONENTS } from './handedness';
import { ClipNames } from './names';
import type { Notes } from './notes';
import { isSheared } from './shear';

/** Another file whose sets play on the model, as in the `links` of a mix. */
export interface LinkedModel extends Link {
  readonly document: XDocument;
}

export interface ClipOptions {
  readonly links?: readonly LinkedModel[];
  /** Overrides the rate of every set. */
  readonly ticksPerSecond?: number;
}

export interface Clip {
  /** No two clips have the same. */
  readonly name: string;
  readonly ticks: number;
  readonly ticksPerSecond: number;
  readonly tracks: readonly { readonly frame: number; readonly channels: Required<Channels> }[];
}

/** A component without keys is the identity in a .x file, but keeps its rest value in glTF. So it gets a key. */
export const IDENTITY_CHANNELS = eachComponent((component) => {
  const { offset, size } = COMPONENTS[component];
  return { times: Float64Array.of(0), values: IDENTITY_TRANSFORM.slice(offset, offset + size) };
});

export function* clipsOf(
  document: XDocument,
  { links = [], ticksPerSecond }: ClipOptions,
  notes: Notes,
): Generator<Clip> {
  const model = sceneOf(document);
  const documents = [document, ...links.map((link) => link.document)];
  const scenes = documents.map(sceneOf);
  const mix = parseMix({
    ticksPerSecond,
    links: links.map(({ file, scale, retarget }) => ({ file, scale, retarget })),
    states: scenes.flatMap(({ sets }) => sets).map((_, set) => ({ set })),
  });
  for (const name of scenes.flatMap((scene) => unmatchedFrames(model, scene))) notes.add('missingTargets', name);
  for (const name of documents.flatMap(setsWithShear)) notes.add('shearedKeys', name);

  const names = new ClipNames();
  for (const state of bindMix(model, mix, { links: scenes.slice(1), guessesRates: true }).states) {
    const { entry } = state;
    if (state.tracks.length === 0) {
      notes.add('emptySets', entry.set.name);
      continue;
    }
    const name = names.take(entry);
    if (entry.rateSource === 'guess') notes.add('guessedRates', name);
    yield {
      name,
      ticks: entry.set.ticks,
      ticksPerSecond: entry.ticksPerSecond,
      tracks: tracksOf(state, model, mix, notes),
    };
  }
}

function tracksOf({ entry: { link }, tracks }: BoundState, model: Scene, mix: Mix, notes: Notes): Clip['tracks'] {
  return tracks.map((track) => {
    const { frame } = track;
    const channels = { ...IDENTITY_CHANNELS, ...track.channels };
    if (!link || (link.scale === 1 && !link.retarget)) return { frame, channels };
    if (track.reference[SCALE] < 0 && changesSign(channels.scale)) notes.add('flippingLinks', model.frames[frame].name);
    const fit = { track, rest: restTransformOf(model.frames[frame].rest), scale: link.scale, mix };
    return { frame, channels: eachComponent((component) => fitted(channels[component], component, fit)) };
  });
}

interface Fit {
  readonly track: BoundTrack;
  readonly rest: Float64Array;
  readonly scale: number;
  readonly mix: Mix;
}

/** Scaling and retargeting commute with interpolation, so it is enough to apply them to the keys. */
function fitted({ times, values }: Channel, component: Component, { track, rest, scale, mix }: Fit): Channel {
  const { offset, size } = COMPONENTS[component];
  const result = new Float64Array(values.length);
  const sampled = new Float64Array(TRANSFORM_SIZE);
  for (const [key, tick] of times.entries()) {
    sample(sampled, track.channels, tick, mix);
    // Sampling only finds the last of several keys at one time.
    sampled.set(values.subarray(key * size, (key + 1) * size), offset);
    const transform = rest.slice();
    addDifference(transform, 0, sampled, track.reference, 1, scale, mix.rotation);
    result.set(transform.subarray(offset, offset + size), key * size);
  }
  return { times, values: result };
}

/** Against a mirrored reference, a sample's mirroring is moved to its x axis. That jumps where a sign changes. */
function changesSign({ values }: Channel): boolean {
  return values.some((value, at) => Math.sign(value) !== Math.sign(values[at % 3]));
}

function eachComponent(channelOf: (component: Component) => Channel): Required<Channels> {
  return { translation: channelOf('translation'), rotation: channelOf('rotation'), scale: channelOf('scale') };
}

function setsWithShear({ tree }: XDocument): string[] {
  const names = namesOf(tree);
  const sets = tree.objects.filter((set) => {
    if (set.piece.standard !== 'AnimationSet') return false;
    const lists = names.partsOf(set, 'Animation').flatMap((animation) => names.partsOf(animation, 'AnimationKey'));
    return lists.some(({ piece }) => {
      const keys = keysOf(piece);
      return keys.type?.name === 'matrix' && keys.starts.some((_, key) => isSheared(valuesOfKey(piece, key)));
    });
  });
  return sets.map(({ piece }) => piece.name);
}
