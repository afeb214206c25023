// Looks up, once, all that a mix refers to by name. What changes while it plays (each state's enabled, time, weight,
// loop, range and priority, and the mix's blend and priorityBlend) is read from the mix itself, and needs no new binding.
import { conjugate, normalize } from '../math/quaternion';
import { decompose, ROTATION, SCALE, TRANSFORM_SIZE, TRANSLATION } from '../math/transform';
import { InputsMemo, memo } from '../memo';
import { frameMovedAs, frameNamed } from '../scene/frame-names';
import { type Channels, NO_FRAME, type Scene, type Track } from '../scene/scene';
import { moveMirroringToX } from './blend';
import type { Lanes } from './lanes';
import { type Entry, Library, type LibraryOptions } from './library';
import { type FrameUse, missingFrame, missingSet, type SetUse } from './missing';
import { type ManualBone, type Mix, type MixState, type SetReference, stateWith } from './mix';
import { sample } from './sample';
import { endOf, startOf, tickAt, type Timed } from './time';

export interface BoundMix {
  readonly mix: Mix;
  readonly library: Library;
  /** Without those whose set is missing. */
  readonly states: readonly BoundState[];
  readonly manual: readonly ManualPart[];
  /** What the mix names and the files do not have. The rest plays all the same. */
  readonly problems: readonly string[];
}

export interface BoundState extends Timed {
  readonly tracks: readonly BoundTrack[];
}

export interface BoundTrack {
  /** In the model. */
  readonly frame: number;
  readonly channels: Channels;
  readonly mask: number;
  /** The transform from which the keys count as a difference. */
  readonly reference: Float64Array;
  /** The frame's transform at rest. */
  readonly rest: Float64Array;
  /** Undefined until the track first plays in a mean, as most sets never play. */
  lanes: Lanes | undefined;
  /** Likewise for the other blends. Null once it is known that the hot loop cannot take them. */
  differences: Lanes | null | undefined;
}

/** Values that replace a part of a frame's transform. */
export interface ManualPart {
  readonly frame: number;
  readonly offset: number;
  readonly values: Float64Array;
}

export const restTransformOf = memo(decompose);

/** The preview binds a state for every set after each edit, and nearly all of them are as they were. */
const simpleTracks = new InputsMemo<BoundTrack[]>();

export function bindMix(model: Scene, mix: Mix, options?: LibraryOptions | Library): BoundMix {
  return new Binder(model, mix, options instanceof Library ? options : new Library(model, mix, options)).bind();
}

export function boundTrack(track: Omit<BoundTrack, 'lanes' | 'differences'>): BoundTrack {
  const { frame, channels, mask, reference, rest } = track;
  return { frame, channels, mask, reference, rest, lanes: undefined, differences: undefined };
}

/** The same mix with each state at `share` of its way, from 0 to 1. */
export function atShare(bound: BoundMix, share: number): BoundMix {
  const states = bound.states.map((each) => {
    const time = startOf(each) + (endOf(each) - startOf(each)) * share;
    return { ...each, state: stateWith(each.state, { time, loop: false }) };
  });
  return { ...bound, states };
}

/** The names that a file's sets move, and the model has no frame for. */
export function unmatchedFrames(model: Scene, { sets }: Scene): string[] {
  const targets = new Set(sets.flatMap(({ tracks }) => tracks.map(({ target }) => target)));
  return [...targets].filter((name) => name !== '' && frameNamed(model, name) === NO_FRAME);
}

class Binder {
  private readonly problems = new Set<string>();

  constructor(
    private readonly model: Scene,
    private readonly mix: Mix,
    private readonly library: Library,
  ) {}

  bind(): BoundMix {
    const { mix, library } = this;
    const states = mix.states.flatMap((state) => this.state(state) ?? []);
    const manual = Object.entries(mix.manual).flatMap(([name, bone]) => this.manualParts(name, bone));
    return { mix, library, states, manual, problems: [...this.problems] };
  }

  private state(state: MixState): BoundState | undefined {
    const entry = this.find(state, 'play');
    if (!entry) return undefined;
    const bind = (): BoundTrack[] => this.tracks(state, entry);
    const isSimple = !state.mask && !state.base && !entry.link;
    return { state, entry, tracks: isSimple ? simpleTracks.get(entry.set, [this.model.frames], bind) : bind() };
  }

  private tracks(state: MixState, entry: Entry): BoundTrack[] {
    const masks = new Map(Object.entries(state.mask?.frames ?? {}));
    for (const name of masks.keys()) this.frame(name, 'mask');
    const bases = this.bases(state, entry);
    // Namesakes in another file all find the same frame here, and only the last may move it.
    const tracks = new Map<number, BoundTrack>();
    for (const track of entry.set.tracks) {
      const frame = this.frameOf(track, entry);
      if (frame === NO_FRAME) continue;
      const { name, rest } = this.model.frames[frame];
      const linkRest =
        entry.link?.retarget && track.frame !== NO_FRAME ? entry.scene.frames[track.frame].rest : undefined;
      const reference = bases.get(frame) ?? restTransformOf(linkRest ?? rest);
      const mask = masks.get(name) ?? state.mask?.default ?? 1;
      tracks.set(frame, boundTrack({ frame, channels: track.channels, mask, reference, rest: restTransformOf(rest) }));
    }
    return [...tracks.values()];
  }

  /** The base key of each frame that has one. */
  private bases({ base }: MixState, own: Entry): Map<number, Float64Array> {
    const bases = new Map<number, Float64Array>();
    const entry = base?.set === undefined ? own : this.find({ set: base.set, link: base.link }, 'base');
    if (!base || !entry) return bases;
    for (const track of entry.set.tracks) {
      const transform = new Float64Array(TRANSFORM_SIZE);
      sample(transform, track.channels, tickAt(entry, base.time), this.mix);
      moveMirroringToX(transform);
      bases.set(this.frameOf(track, entry), transform);
    }
    return bases;
  }

  private manualParts(name: string, { position, rotation, scale }: ManualBone): ManualPart[] {
    const frame = this.frame(name, 'manual');
    if (frame === NO_FRAME) return [];
    const parts: ManualPart[] = [];
    if (position) parts.push({ frame, offset: TRANSLATION, values: Float64Array.from(position) });
    if (scale) parts.push({ frame, offset: SCALE, values: Float64Array.from(scale) });
    if (rotation) {
      const values = Float64Array.from(rotation);
      conjugate(values, 0, values, 0);
      normalize(values, 0);
      parts.push({ frame, offset: ROTATION, values });
    }
    return parts;
  }

  private frameOf({ frame, target }: Track, { link }: Entry): number {
    return link ? frameMovedAs(this.model, target) : frame;
  }

  private frame(name: string, use: FrameUse): number {
    const frame = frameMovedAs(this.model, name);
    if (frame === NO_FRAME) this.problems.add(missingFrame(name, use));
    return frame;
  }

  private find(reference: SetReference, use: SetUse): Entry | undefined {
    const entry = this.library.find(reference);
    if (!entry) this.problems.add(missingSet(reference, use, this.library, this.mix));
    return entry;
  }
}
