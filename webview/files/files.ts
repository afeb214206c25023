import { assemble, type Assembly, filesOf } from '../../core/animation/assemble';
import type { Mix } from '../../core/animation/mix';
import { t } from '../../core/l10n';
import type { FileUpdate } from '../../core/preview-messages';
import { withModel } from '../../core/scene/assembly';
import type { Scene } from '../../core/scene/scene';
import { quoted } from '../../core/wording';
import { FrameFollower } from '../player/follow-frames';
import { referencesIn } from '../player/follow-sets';
import type { FirstCheck } from './first-check';
import { LiveFile } from './live-file';
import type { Model } from './model';
import { type Part, partsOf } from './parts';

/** The file that is previewed, and the companions that its mix needs. */
export class Files {
  readonly own = new LiveFile();
  /** For a file that only holds animations, the model that they are played on. */
  modelFile: string | undefined;
  assembly: Assembly | undefined;
  /** The files that the assembly's frames and meshes are from. */
  parts: readonly Part[] = [];
  private companions = new Map<string, LiveFile>();
  /** All that the assembly was made from. */
  private inputs: readonly unknown[] = [];
  /** Starts anew with another mix or another model, whose frames are no renames of those before. */
  private following: { mix: Mix; modelFile: string | undefined; follower: FrameFollower } | undefined;

  constructor(private readonly request: (files: readonly string[]) => void) {}

  /** It may have a copy of the skeleton, as Project Zomboid's clips do. */
  get isAnimationOnly(): boolean {
    const scene = this.own.model?.scene;
    return scene !== undefined && scene.sets.length > 0 && scene.meshes.length === 0;
  }

  /** That of any file whose errors are not known yet. */
  get pendingCheck(): FirstCheck | undefined {
    return [this.own, ...this.companions.values()].find(({ model }) => model?.firstCheck.isDone === false)?.model
      ?.firstCheck;
  }

  /** The paths that are stored with a mix. */
  pathsIn(mix: Mix): string[] {
    return [this.modelFile ?? [], filesOf(mix)].flat();
  }

  companion(file: string): Readonly<LiveFile> | undefined {
    return this.companions.get(file);
  }

  /** Of a companion, or else of the file that is previewed. */
  modelOf(file: string | undefined): Model | undefined {
    return (file === undefined ? this.own : this.companions.get(file))?.model;
  }

  receive(file: string, update: FileUpdate): void {
    this.companions.get(file)?.apply(update);
  }

  /** Follows companions that have been renamed or moved. */
  rename(mix: Mix, renames: ReadonlyMap<string, string>): void {
    for (const use of [...mix.links, ...mix.attachments]) use.file = renames.get(use.file) ?? use.file;
    for (const reference of referencesIn(mix)) reference.link &&= renames.get(reference.link) ?? reference.link;
    this.modelFile &&= renames.get(this.modelFile) ?? this.modelFile;
  }

  /** Gives a new assembly if one is due and all its files have come. */
  reassemble(mix: Mix): Assembly | undefined {
    const own = this.own.model?.scene;
    if (!own) return undefined;
    const modelFile = this.isAnimationOnly ? this.modelFile : undefined;
    this.keep(new Set([...filesOf(mix), ...(modelFile === undefined ? [] : [modelFile])]));
    const opened = [...this.companions.values()].map(({ model, problem }) => model?.scene ?? problem);
    const uses = [modelFile, ...mix.links, ...mix.attachments, ...mix.attachments.map(({ frame }) => frame)];
    const inputs = [own, mix, ...opened, ...uses];
    const isSame = inputs.length === this.inputs.length && inputs.every((input, i) => input === this.inputs[i]);
    if (isSame || opened.includes(undefined)) return undefined;
    this.inputs = inputs;
    return (this.assembly = this.assemble(own, modelFile, mix));
  }

  private assemble(own: Scene, modelFile: string | undefined, mix: Mix): Assembly {
    const open = (file: string): Scene | string => {
      const { model, problem = '' } = this.companions.get(file) ?? {};
      return (
        model?.document.pieces[0].faults.find(({ code }) => code === 'header-invalid')?.message ??
        model?.scene ??
        problem
      );
    };
    const borrowed = modelFile === undefined ? undefined : { file: modelFile, scene: open(modelFile) };
    const model = typeof borrowed?.scene === 'object' ? withModel(own, { ...borrowed, scene: borrowed.scene }) : own;
    if (this.following?.mix !== mix || this.following.modelFile !== modelFile) {
      this.following = { mix, modelFile, follower: new FrameFollower() };
    }
    this.following.follower.follow(mix, model);
    const assembly = assemble(model, mix, open);
    this.parts = partsOf(assembly.scene, { file: model === own ? undefined : modelFile, scene: model }, mix, open);
    if (typeof borrowed?.scene !== 'string') return assembly;
    const problem = t('The model {0} cannot be shown. {1}', quoted(borrowed.file), borrowed.scene);
    return { ...assembly, problems: [problem, ...assembly.problems] };
  }

  private keep(files: ReadonlySet<string>): void {
    if (files.size === this.companions.size && [...files].every((file) => this.companions.has(file))) return;
    this.companions = new Map([...files].map((file) => [file, this.companions.get(file) ?? new LiveFile()]));
    this.request([...files]);
  }
}
