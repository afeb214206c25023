import { bakeMix } from '../../core/editing/bake';
import { type Part, PARTS } from '../../core/editing/keys';
import { Refusal } from '../../core/editing/refusal';
import { setKey } from '../../core/editing/set-key';
import type { XDocument } from '../../core/format/document';
import type { TextEdit } from '../../core/format/span';
import { t } from '../../core/l10n';
import type { WriteOutcome } from '../../core/preview-messages';
import { NO_FRAME } from '../../core/scene/scene';
import { quoted } from '../../core/wording';
import { canBeHeld, heldParts, release, transformIn } from '../player/holding';
import type { Session } from '../session';

/** Writes what the preview shows into the text. */
export class Writer {
  /** What to do once the edits that are on their way have been made. It gives the words for it. */
  private onWritten: (() => string) | undefined;

  constructor(private readonly session: Session) {}

  /** Why no key can be set now, if so. */
  get keyObstacle(): string | undefined {
    const { scene, player, choices, files } = this.session;
    const { lead } = player;
    if (this.textObstacle !== undefined || !scene) return this.textObstacle;
    if (player.clips.length === 0) return t('There is no set to put a key in. Bake Mix makes one from a pose.');
    if (!lead) return t('Turn on the set that the key is for.');
    if (lead.entry.link) return t('{0} is in a linked file. Preview that file to set its keys.', quoted(lead.name));
    if (lead.entry.set.piece.standard !== 'AnimationSet') return t('The keys of a compressed set cannot be edited.');
    if (choices.selected === NO_FRAME) return t('Click a bone to pose it.');
    const attached = files.parts.at(1)?.firstFrame ?? Infinity;
    if (choices.selected >= attached) return t('This frame belongs to an attached file.');
    return canBeHeld(scene, choices.selected) ? undefined : t('Keys need a frame with a name of its own.');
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

  /** Keys the selected bone in the lead's set, at the playhead, and hands the bone back to the animation. */
  setKey(): void {
    const { session } = this;
    session.update();
    const { scene, player, choices, files, revealer } = session;
    const { lead } = player;
    if (!scene || !lead || this.keyObstacle !== undefined) return;
    const frame = choices.selected;
    const { name } = scene.frames[frame];
    const set = player.entriesIn(undefined).findIndex((entry) => entry.set === lead.entry.set);
    const tick = Math.round(lead.tick);
    player.pause();
    lead.scrubTo(tick);

    // What is not held by hand comes from this set alone. The other sets are no business of its keys.
    const alone = { ...lead.state, weight: 1, loop: false, mask: undefined, base: undefined };
    const transform = transformIn(scene, player.bind({ ...player.bound.mix, states: [alone] }), frame);
    const { position, rotation, scale } = heldParts(player, name);
    const held: Record<Part, unknown> = { translation: position, rotation, scale };
    const keyed = lead.tracks.findLast((track) => track.frame === frame)?.channels ?? {};
    const parts = PARTS.filter((part) => ((position ?? rotation ?? scale) ? held : keyed)[part]);
    const isBorrowed = files.parts[0].file !== undefined;
    this.write(
      (document) => setKey(document, { set, frame: isBorrowed ? name : frame, tick, transform, parts }),
      () => {
        release(player, name);
        const entry = player.entriesIn(undefined).at(set);
        const channels = entry?.set.tracks.findLast((track) => track.frame === frame)?.channels;
        const channel = channels?.[parts.at(0) ?? 'rotation'];
        if (entry && channel) revealer.key(entry, channel, tick);
        return t('{0} has a key at tick {1} of {2}.', quoted(name), tick, quoted(lead.name));
      },
    );
  }

  /** Adds the sets that play, and never a glimpse, as the file's last set. */
  bake(): void {
    const { session } = this;
    session.update();
    const { files, player, revealer } = session;
    const { assembly } = files;
    if (!assembly || this.bakeObstacle !== undefined) return;
    const mix = { ...player.mix, states: player.audible.map(({ state }) => state) };
    this.write(
      (document) => bakeMix(document, assembly.scene, mix, { links: assembly.links, guessesRates: true }),
      () => {
        const entries = player.entriesIn(undefined);
        revealer.set(entries.length - 1);
        return t('The mix is now the set {0}.', quoted(entries.at(-1)?.set.name ?? ''));
      },
    );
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

  private write(editsOf: (document: XDocument) => TextEdit[], onWritten: () => string): void {
    const { session } = this;
    const { model, version } = session.files.own;
    if (!model || version === undefined || this.onWritten) return;
    try {
      const edits = editsOf(model.document);
      this.onWritten = onWritten;
      session.follower.forget();
      session.post({ type: 'write', version, edits });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refuse(error.message);
    }
  }

  private refuse(text: string): void {
    this.session.remark = { severity: 'warning', text };
  }
}
