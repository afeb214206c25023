import { type Mix, parseMix } from '../core/animation/mix';
import { MOST_ATTACHMENTS } from '../core/animation/mix-schema';
import { t } from '../core/l10n';
import type { CompanionRole, FromPreview, ToPreview } from '../core/preview-messages';
import type { Scene } from '../core/scene/scene';
import { quoted } from '../core/wording';
import { Files } from './files/files';
import { FrameChoices } from './frame-choices';
import { CursorFollower } from './link/cursor';
import { Revealer } from './link/revealer';
import { Writer } from './link/writer';
import type { Notice } from './notices';
import { readMixText } from './player/mix-text';
import { Player } from './player/player';
import { parseSavedState, type SavedState, STATE_VERSION } from './saved-state';
import { TextureStore } from './texture-store';

export type Post = (message: FromPreview) => void;

/** The messages that change what there is to show. */
export type SessionMessage = Exclude<ToPreview, { type: 'texture' | 'visibility' }>;

/** All that a preview knows, apart from how it is drawn. It needs no DOM. */
export class Session {
  readonly player = new Player();
  readonly choices = new FrameChoices();
  readonly files: Files;
  readonly textures: TextureStore;
  readonly follower: CursorFollower;
  readonly revealer = new Revealer(this);
  readonly writer = new Writer(this);
  /** What came of the last click that was meant for the text. */
  remark: Notice | undefined;
  /** Why the file that was last chosen is not used. */
  refusal: string | undefined;
  beforeReset: Mix | undefined;
  private hasMix = false;
  /** A set that is to play as soon as the model is there. */
  private wantedSet: { readonly index: number; readonly name: string } | undefined;
  private rememberedText: string | undefined;

  constructor(
    readonly post: Post,
    restored: SavedState,
  ) {
    this.files = new Files((files) => {
      post({ type: 'companions', files });
    });
    this.textures = new TextureStore((names) => {
      post({ type: 'textures', names });
    });
    this.follower = new CursorFollower(this.files, this.player, this.choices);
    this.player.isPlaying = restored.isPlaying;
    this.restore(restored);
  }

  /** The model with its attachments, once there is one. */
  get scene(): Scene | undefined {
    return this.files.assembly?.scene;
  }

  get saved(): Pick<SavedState, 'mix' | 'model' | 'isPlaying'> {
    const { nextMix: mix, isPlaying } = this.player;
    return { mix: this.hasMix ? mix : undefined, model: this.files.modelFile, isPlaying };
  }

  receive(message: SessionMessage): void {
    switch (message.type) {
      case 'remembered':
        // The panel's own state, after a reload, is the newer one.
        if (this.hasMix) this.rememberedText = JSON.stringify(message.state ?? null);
        else this.restore(parseSavedState(message.state));
        break;
      case 'companion':
        this.files.receive(message.file, message.update);
        break;
      case 'companionPicked':
        this.addCompanion(message.role, message.file);
        break;
      case 'companionsMoved':
        this.files.rename(this.player.nextMix, new Map(message.renames));
        this.rememberedText = '';
        this.remember();
        break;
      case 'mixFile':
        this.loadMix(message.name, message.text);
        break;
      case 'following':
        this.follower.setOn(message.isOn);
        break;
      case 'cursor':
        this.follower.moveTo(message);
        this.remark = undefined;
        break;
      case 'playSet':
        this.follower.forget();
        this.wantedSet = message;
        break;
      case 'wrote':
        this.update();
        this.writer.finish(message.outcome);
        break;
      default:
        this.files.own.apply(message);
        this.remark = undefined;
    }
  }

  /** Takes in what has changed. Edits only mark the files, so that a burst of them costs one scene. */
  update(): void {
    const assembly = this.files.reassemble(this.player.nextMix);
    if (assembly) {
      this.hasMix = true;
      this.player.setAssembly(assembly);
      this.choices.setScene(assembly.scene);
      this.textures.keepFor(assembly.scene);
    }
    this.follower.update(assembly !== undefined);
    if (this.scene) this.playWantedSet();
    if (this.scene && !this.player.isFading) this.remember();
  }

  resetMix(): void {
    this.beforeReset = this.player.nextMix;
    this.player.load(parseMix({}), true);
    this.refusal = undefined;
  }

  undoReset(): void {
    if (this.beforeReset) this.player.load(this.beforeReset);
    this.beforeReset = undefined;
  }

  /** A lens may be older than the last edit, and then its name is a better guide than its number. */
  private playWantedSet(): void {
    const { player, wantedSet } = this;
    if (!wantedSet) return;
    this.wantedSet = undefined;
    const entries = player.entriesIn(undefined);
    const entry = [entries.at(wantedSet.index), ...entries].find((each) => each?.set.name === wantedSet.name);
    const clip = player.clips.find((each) => each.entry === entry);
    if (clip) player.playAlone(clip);
  }

  private restore({ mix, model }: SavedState): void {
    this.files.modelFile = model;
    this.hasMix = mix !== undefined;
    // A file that had no sets may have got its first meanwhile.
    if (mix) this.player.load(mix, mix.states.length === 0);
  }

  private loadMix(name: string, text: string): void {
    const mix = readMixText(text);
    this.refusal = typeof mix === 'string' ? t('{0} was not loaded. {1}', quoted(name), mix) : undefined;
    if (typeof mix !== 'string') this.player.load(mix);
  }

  private addCompanion(role: CompanionRole, file: string): void {
    const { links, attachments } = this.player.nextMix;
    this.refusal = undefined;
    const frame = this.scene?.frames[this.choices.selected]?.name;
    if (role === 'model') this.files.modelFile = file;
    if (role === 'link' && !links.some((link) => link.file === file)) links.push({ file, scale: 1, retarget: false });
    if (role !== 'attachment') return;
    if (!frame) this.refusal = t('{0} was not attached. Select a frame that has a name first.', quoted(file));
    else if (attachments.length < MOST_ATTACHMENTS) attachments.push({ file, frame });
    else this.refusal = t('A mix has at most {0} attachments.', MOST_ATTACHMENTS);
  }

  /** Only once the user has changed something, so that merely looking at a file stores nothing. */
  private remember(): void {
    const { mix, model } = this.saved;
    const states = mix?.states.map((state) => ({ ...state, time: 0 }));
    const state = { version: STATE_VERSION, mix: { ...mix, states }, model };
    const text = JSON.stringify(state);
    if (this.rememberedText !== undefined && text !== this.rememberedText)
      this.post({ type: 'remember', state, files: this.files.pathsIn(this.player.nextMix) });
    this.rememberedText = text;
  }
}
