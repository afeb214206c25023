import type { Assembly } from '../../core/animation/assemble';
import { bindMix, type BoundMix } from '../../core/animation/binding';
import { type Entry, Library } from '../../core/animation/library';
import { type Link, type Mix, type MixState, parseMix } from '../../core/animation/mix';
import { startOf } from '../../core/animation/time';
import { createCell } from '../../core/math/cell';
import type { Scene } from '../../core/scene/scene';
import { Clip, nameOf } from './clip';
import { Fade } from './fade';
import { SetFollower } from './follow-sets';
import { Glimpse } from './glimpse';
import { Retimer } from './rates';
import { completeStates } from './states';

const NOTHING: Scene = { frames: [], meshes: [], sets: [] };
const step = createCell();

/** The clock and the mix. It outlives every version of the model. */
export class Player {
  isPlaying = true;
  mix = parseMix({});
  /** One for each state whose set is there. */
  clips: readonly Clip[] = [];
  /** The clips that go into the pose: the enabled ones or, if there are any, the soloed ones. */
  audible: readonly Clip[] = [];
  /** The mix with the audible clips, ready for a `Pose`. */
  blend = bindMix(NOTHING, this.mix);
  /** What is on show: the blend, or a glimpse in its place. */
  bound = this.blend;
  /** The clip whose time the transport shows: the one last chosen if it is audible, otherwise the longest that is. */
  lead: Clip | undefined;
  /** Goes up whenever the pose may have changed. */
  version = 0;
  /** Goes up with `version`, unless only time has passed. */
  mixVersion = 0;
  /** With whether each was enabled before. */
  readonly soloed = new Map<MixState, boolean>();
  private assembly: Assembly = { scene: NOTHING, links: [], problems: [] };
  /** A mix that waits for its files. */
  private pending: Mix | undefined;
  /** Whether nobody has chosen what plays, so that the first set should. */
  private playsFirstSet = true;
  private follower = new SetFollower();
  private readonly retimer = new Retimer();
  private chosen: MixState | undefined;
  private fade: Fade | undefined;
  private glimpse: Glimpse | undefined;

  /** Whether the next moment will look different. */
  get isMoving(): boolean {
    return this.isPlaying && !this.glimpse && (this.isFading || this.audible.some(isMoving));
  }

  get isFading(): boolean {
    return this.fade !== undefined;
  }

  get isGlimpsing(): boolean {
    return this.glimpse !== undefined;
  }

  get problems(): string[] {
    return [...this.assembly.problems, ...this.blend.problems];
  }

  /** The mix that the next assembly is for. */
  get nextMix(): Mix {
    return this.pending ?? this.mix;
  }

  /** It plays from the next `setAssembly`, since it may need other files. */
  load(mix: Mix, playsFirstSet = false): void {
    this.pending = mix;
    this.playsFirstSet = playsFirstSet;
  }

  setAssembly(assembly: Assembly): void {
    if (this.pending) {
      this.mix = this.pending;
      this.pending = this.fade = this.glimpse = undefined;
      this.follower = new SetFollower();
      this.soloed.clear();
    }
    const library = new Library(assembly.scene, this.mix, { links: assembly.links, guessesRates: true });
    this.follower.follow({ ...this.mix, states: this.mix.states.concat(this.glimpse?.state ?? []) }, library);
    completeStates(this.mix, library);
    this.assembly = assembly;
    this.rebind(library);
    const first = this.clips.find(({ seconds }) => seconds > 0) ?? this.clips.at(0);
    if (this.playsFirstSet && first) this.change(first, { enabled: true });
    this.playsFirstSet &&= !first;
  }

  /** The sets of a linked file, or else the model's own. */
  entriesIn(file: string | undefined): Entry[] {
    return this.blend.library.entries.filter(({ link }) => link?.file === file);
  }

  /** Shows one set at one tick, until the user plays or changes the mix. The mix waits meanwhile. */
  glimpseAt(entry: Entry, tick: number): void {
    this.glimpse = new Glimpse(this.blend.library.referenceTo(entry), tick / entry.ticksPerSecond, this.mix);
    this.noteChange();
  }

  endGlimpse(): void {
    if (!this.glimpse) return;
    this.glimpse = undefined;
    this.noteChange();
  }

  /** Makes any change to the mix that needs no other file. */
  edit(change: (mix: Mix) => void): void {
    change(this.mix);
    this.rebind();
  }

  overrideRate(ticksPerSecond: number | undefined): void {
    this.edit((mix) => (mix.ticksPerSecond = ticksPerSecond));
  }

  change(clip: Clip, controls: Partial<MixState>): void {
    const { state } = clip;
    // A loop range that is set during a glimpse is meant for the set in the mix.
    if (state !== this.glimpse?.state) this.endGlimpse();
    else Object.assign(this.clips.find(({ entry }) => entry.set === clip.entry.set)?.state ?? {}, controls);
    if (controls.enabled && !state.enabled) this.bringInStep(clip);
    if ('weight' in controls || 'enabled' in controls) this.fade = undefined;
    if (controls.enabled === false) this.soloed.delete(state);
    Object.assign(state, controls);
    if ('mask' in controls || 'base' in controls) this.rebind();
    else this.noteChange();
  }

  remove(state: MixState): void {
    this.edit((mix) => (mix.states = mix.states.filter((other) => other !== state)));
  }

  /** Its states go with it. */
  unlink(link: Link): void {
    const { mix, clips, assembly } = this;
    const gone = new Set(clips.filter(({ entry }) => entry.link === link).map(({ state }) => state));
    this.assembly = { ...assembly, links: assembly.links.filter((_, i) => mix.links[i] !== link) };
    mix.states = mix.states.filter((state) => !gone.has(state) && state.link !== link.file);
    mix.links = mix.links.filter((other) => other !== link);
  }

  /** Makes a clip the lead for as long as it is audible. */
  choose({ state }: Clip): void {
    this.chosen = state;
    this.glimpse = undefined;
    this.noteChange();
  }

  toggleSolo(clip: Clip): void {
    const { state } = clip;
    const wasEnabled = this.soloed.get(state);
    if (!this.soloed.delete(state)) this.soloed.set(state, state.enabled);
    this.change(clip, { enabled: wasEnabled ?? true });
  }

  playAlone(chosen: Clip): void {
    this.soloed.clear();
    for (const state of this.mix.states) state.enabled = state === chosen.state;
    chosen.rewind();
    this.change(chosen, { weight: 1 });
    this.isPlaying = true;
  }

  fadeTo(clip: Clip, seconds: number): void {
    for (const each of this.clips) each.state.enabled = this.audible.includes(each);
    this.soloed.clear();
    if (!clip.state.enabled) clip.rewind();
    this.fade = new Fade(this.mix.states, clip.state, seconds, this.fade);
    this.isPlaying = true;
    this.choose(clip);
  }

  advance(seconds: number): void {
    if (!this.isMoving) return;
    step[0] = seconds;
    for (let index = 0, { length } = this.audible; index < length; index++) this.audible[index].advance(step);
    this.version++;
    if (!this.fade?.advance(seconds)) return;
    this.fade = undefined;
    this.noteChange();
  }

  /** Clips that have played to their end start again. */
  togglePlaying(): void {
    this.isPlaying = !this.isMoving;
    this.endGlimpse();
    if (this.isPlaying && !this.isMoving) for (const clip of this.audible) clip.rewind();
    this.version++;
  }

  pause(): void {
    if (this.isMoving) this.isPlaying = false;
  }

  /** Pauses with the lead at `tick`, and the others in step with it. */
  seek(tick: number): void {
    const { lead } = this;
    if (!lead) return;
    lead.scrubTo(tick);
    this.version++;
    if (this.glimpse) return;
    this.isPlaying = false;
    for (const clip of this.audible) if (clip !== lead) this.bringInStep(clip);
  }

  /** Puts a clip where it would be had it started together with the lead. */
  private bringInStep(clip: Clip): void {
    const { lead } = this;
    const elapsed = lead ? (lead.state.time - startOf(lead)) / (lead.state.speed || 1) : 0;
    clip.moveTo(startOf(clip) + elapsed * clip.state.speed);
  }

  /** Binds any mix to the model and its links. */
  bind(mix: Mix, library?: Library): BoundMix {
    const { scene, links } = this.assembly;
    const bind = (): BoundMix => bindMix(scene, mix, library ?? { links, guessesRates: true });
    const bound = bind();
    return this.retimer.retime(bound) ? bind() : bound;
  }

  private rebind(known?: Library): void {
    this.blend = this.bind(this.mix, known);
    const { library } = this.blend;
    const names = new Map(library.entries.map((entry, index) => [entry, nameOf(library, index)]));
    const uses = new Map<Entry, number>();
    this.clips = this.blend.states.map((state) => {
      const use = (uses.get(state.entry) ?? 0) + 1;
      uses.set(state.entry, use);
      return new Clip(state, (names.get(state.entry) ?? '') + (use > 1 ? ` (${use})` : ''));
    });
    this.noteChange();
  }

  private noteChange(): void {
    const enabled = this.clips.filter(({ state }) => state.enabled);
    const soloed = enabled.filter(({ state }) => this.soloed.has(state));
    this.audible = soloed.length > 0 ? soloed : enabled;
    this.bound = this.blend = { ...this.blend, states: this.audible };
    const longest = this.audible.toSorted((a, b) => b.seconds - a.seconds).at(0);
    this.lead = this.audible.find(({ state }) => state === this.chosen) ?? longest;
    if (this.glimpse) this.showGlimpse(this.glimpse);
    this.version++;
    this.mixVersion++;
  }

  /** It ends if an edit has taken its set away. */
  private showGlimpse(glimpse: Glimpse): void {
    const bound = this.bind(glimpse.over(this.mix), this.blend.library);
    const state = bound.states.at(0);
    if (state) {
      this.bound = bound;
      this.lead = new Clip(state, nameOf(bound.library, bound.library.entries.indexOf(state.entry)));
    } else this.glimpse = undefined;
  }
}

function isMoving(clip: Clip): boolean {
  return clip.isMoving;
}
