import type { Mix } from '../../core/animation/mix';
import { frameNamed } from '../../core/scene/frame-names';
import { NO_FRAME, type Scene } from '../../core/scene/scene';

/** The frames and meshes that one file has put into the assembled scene. */
export interface Part {
  /** None for the file that is previewed. */
  readonly file: string | undefined;
  readonly firstFrame: number;
  readonly firstMesh: number;
}

/** The model, and then each attachment that has found its frame. `open` is what they were assembled with. */
export function partsOf(
  assembled: Scene,
  model: { readonly file: string | undefined; readonly scene: Scene },
  { attachments }: Mix,
  open: (file: string) => Scene | string,
): Part[] {
  const parts: Part[] = [{ file: model.file, firstFrame: 0, firstMesh: 0 }];
  let [firstFrame, firstMesh] = [model.scene.frames.length, model.scene.meshes.length];
  for (const { file, frame: name } of attachments) {
    const [scene, frame] = [open(file), frameNamed(assembled, name)];
    if (typeof scene === 'string' || frame === NO_FRAME || frame >= firstFrame) continue;
    if (firstFrame + scene.frames.length > assembled.frames.length) continue;
    parts.push({ file, firstFrame, firstMesh });
    firstFrame += scene.frames.length;
    firstMesh += scene.meshes.length;
  }
  return parts;
}
