import { bakeMix } from '../../core/editing/bake';
import { type Part, PARTS } from '../../core/editing/keys';
import { Refusal } from '../../core/editing/refusal';
import { type KeyRequest, setKeys } from '../../core/editing/set-key';
import type { XDocument } from '../../core/format/document';
import type { TextEdit } from '../../core/format/span';
import { t, tn } from '../../core/l10n';
import type { WriteOutcome } from '../../core/preview-messages';
import { frameMovedAs } from '../../core/scene/frame-names';
import { NO_FRAME, type Scene } from '../../core/scene/scene';
import { allOf, quoted } from '../../core/wording';
import type { Clip } from '../player/clip';
import { canBeHeld, heldParts, release, transformIn } from '../player/holding';
import type { Session } from '../session';
import { KeyTick } from './key-tick';

/** Writes what the preview shows into the text. */
export class Writer {
  readonly tick: KeyTick;
  /** What to do once the edits that are on their way have been made. It gives the words for it. */
  private onWritten: (() => string) | undefined;

  constructor(private readonly session: Session) {
    this.tick = new KeyTick(session.player);
  }

  /** What Set Key is about: every bone of the model that is posed in the picture, or else the selected one. */
  get framesToKey(): number[] {
    const { scene, player, choices } = this.session;
    if (!scene) return [];
    const held = Object.keys(player.bound.mix.manual).map((name) => frameMovedAs(scene, name));
    const posed = held.filter((frame) => frame !== NO_FRAME && !this.isAttached(frame));
    return posed.length > 0 || choices.selected === NO_FRAME ? posed : [choices.selected];
  }

  /** Why no key can be set now, if so. */
  get keyObstacle(): string | undefined {
    const { scene, player } = this.session;
    const { lead } = player;
    if (this.textObstacle !== undefined || !scene) return this.textObstacle;
    if (player.clips.length === 0) return t('There is no set to put a key in. Bake Mix makes one from a pose.');
    if (!lead) return t('Turn on the set that the key is for.');
    if (lead.entry.link) return t('{0} is in a linked file. Preview that file to set its keys.', quoted(lead.name));
    if (lead.entry.set.piece.standard !== 'AnimationSet') return t('The keys of a compressed set cannot be edited.');
    const frame = this.framesToKey.at(0);
    if (frame === undefined) return t('Click a bone to pose it.');
    if (this.isAttached(frame)) return t('This frame belongs to an attached file.');
    return canBeHeld(scene, frame) ? undefined : t('Keys need a frame with a name of its own.');
  }

  get bakeObstacle(): string | undefined {
    const { states, manual } = this.session.player.blend;
    const isStill = states.length === 0 && manual.length === 0;
    return this.textObstacle ?? (isStill ? t('Turn a set on, or pose a bone, to have something to bake.') : undefined);
  }

  private get textObstacle(): string | undefined {
    const { model, version } = this.session.files.own;
    if (model?.document.isBinary) return t('This file is binary. Open it with Edit as Text to write to it.');
    if (!model || version === undefined) return t('Open this file in the text editor to write to it.');
    return model.showsLastGood ? t('Fix the error in the text first.') : undefined;
  }

  /** Keys the bones in the lead's set, and hands them back to the animation. */
  setKey(): void {
    const { session } = this;
    session.update();
    const { scene, player, choices, revealer } = session;
    const { lead } = player;
    if (!scene || !lead || this.keyObstacle !== undefined) return;
    const frames = this.framesToKey;
    const names = frames.map((frame) => scene.frames[frame].name);
    const set = player.entriesIn(undefined).findIndex((entry) => entry.set === lead.entry.set);
    const tick = this.tick.value;
    this.tick.moveTo(tick);

    const requests = frames.map((frame) => ({ set, tick, ...this.poseOf(frame, scene, lead, tick) }));
    const edits = this.attempt((document) => setKeys(document, requests));
    const letGo = (): void => {
      for (const name of names) release(player, name);
    };
    if (edits?.length === 0) {
      letGo();
      const text = t('Nothing has changed: {0} has this pose at tick {1} already.', quoted(lead.name), tick);
      session.remark = { severity: 'info', text };
    } else if (edits) {
      this.write(edits, () => {
        letGo();
        const entry = player.entriesIn(undefined).at(set);
        // The set may only now reach that far.
        if (player.lead?.entry.set === entry?.set) this.tick.moveTo(tick);
        const shown = Math.max(0, frames.indexOf(choices.selected));
        const channels = entry?.set.tracks.findLast(({ frame }) => frame === frames[shown])?.channels;
        const channel = channels?.[requests[shown].parts.at(0) ?? 'rotation'];
        if (entry && channel) revealer.key(entry, channel, tick);
        return tn(
          names.length,
          '{3} now has a key at tick {1} of {2}.',
          '{0} bones have a key at tick {1} of {2}.',
          tick,
          quoted(lead.name),
          quoted(names[0]),
        );
      });
    }
  }

  /** Adds the sets that play as the file's last set. A glimpse ends, so that the picture shows what is baked. */
  bake(): void {
    const { session } = this;
    session.update();
    const { files, player, revealer } = session;
    const { assembly } = files;
    if (!assembly || this.bakeObstacle !== undefined) return;
    player.endGlimpse();
    const mix = { ...player.mix, states: player.audible.map(({ state }) => state) };
    const sources = player.audible.filter(({ state }) => state.weight > 0).map(({ name }) => quoted(name));
    const options = { links: assembly.links, guessesRates: true };
    const edits = this.attempt((document) => bakeMix(document, assembly.scene, mix, options));
    if (!edits) return;
    this.write(edits, () => {
      const entries = player.entriesIn(undefined);
      revealer.set(entries.length - 1);
      const name = quoted(entries.at(-1)?.set.name ?? '');
      return sources.length > 0
        ? t('Baked {0} as the set {1}.', allOf(sources), name)
        : t('Baked the pose as the set {0}.', name);
    });
  }

  finish(outcome: WriteOutcome): void {
    const { session, onWritten } = this;
    this.onWritten = undefined;
    if (outcome === 'stale') this.refuse(t('Nothing was written, because the text had just changed. Try again.'));
    if (outcome === 'refused') this.refuse(t('Nothing was written. The file may be read-only.'));
    if (outcome !== 'written' || !onWritten) return;
    const text = onWritten();
    session.remark = { severity: 'info', text, link: { label: t('Undo'), message: { type: 'undoWrite' } } };
  }

  private isAttached(frame: number): boolean {
    return frame >= (this.session.files.parts.at(1)?.firstFrame ?? Infinity);
  }

  /** What is not held by hand comes from the lead's set alone. The other sets are no business of its keys. */
  private poseOf(frame: number, scene: Scene, lead: Clip, tick: number): Omit<KeyRequest, 'set' | 'tick'> {
    const { player, files } = this.session;
    const { name } = scene.frames[frame];
    const time = tick / lead.entry.ticksPerSecond;
    const alone = { ...lead.state, time, weight: 1, loop: false, range: undefined, mask: undefined, base: undefined };
    const transform = transformIn(scene, player.bind({ ...player.bound.mix, states: [alone] }), frame);
    const { position, rotation, scale } = heldParts(player, name);
    const held: Record<Part, unknown> = { translation: position, rotation, scale };
    const keyed = lead.tracks.findLast((track) => track.frame === frame)?.channels ?? {};
    const parts = PARTS.filter((part) => ((position ?? rotation ?? scale) ? held : keyed)[part]);
    const isBorrowed = files.parts[0].file !== undefined;
    return { frame: isBorrowed ? name : frame, transform, parts };
  }

  /** None if they are refused, or while others are on their way. */
  private attempt(editsOf: (document: XDocument) => TextEdit[]): TextEdit[] | undefined {
    const { model } = this.session.files.own;
    if (!model || this.onWritten) return undefined;
    try {
      return editsOf(model.document);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refuse(error.message);
      return undefined;
    }
  }

  private write(edits: TextEdit[], onWritten: () => string): void {
    const { session } = this;
    const { version } = session.files.own;
    if (version === undefined) return;
    this.onWritten = onWritten;
    session.follower.forget();
    session.post({ type: 'write', version, edits });
  }

  private refuse(text: string): void {
    this.session.remark = { severity: 'warning', text };
  }
}
