import { Group } from 'three';
import { drawOutline } from './outline';
import { drawPath } from './path';
import type { Sight } from './sight';
import { drawSkeleton } from './skeleton';
import { Strokes } from './strokes';
import { Watch } from './watch';

/** Draws the skeleton, the selected bone's path and the marked face, over the meshes. */
export class Rig {
  readonly group = new Group();
  private readonly skeleton = new Strokes();
  private readonly path = new Strokes();
  private readonly outline = new Strokes();
  private readonly watches = { skeleton: new Watch(), outline: new Watch(), path: new Watch() };

  constructor() {
    this.group.add(this.path.object, this.skeleton.object, this.outline.object);
    this.group.renderOrder = Number.MAX_SAFE_INTEGER;
    this.skeleton.object.renderOrder = 1;
    this.outline.object.renderOrder = 2;
  }

  /** In CSS pixels. */
  setSize(width: number, height: number): void {
    for (const { screenSize } of [this.skeleton, this.path, this.outline]) screenSize.set(width, height);
  }

  update(sight: Sight): void {
    const { watches } = this;
    const { pose, poseVersion, bound, mixVersion, toStage, choices, selected, options } = sight;
    if (watches.skeleton.seesChange(pose, poseVersion, toStage, choices.version, options))
      drawSkeleton(this.skeleton, sight);
    if (watches.outline.seesChange(pose, poseVersion, toStage, choices.version)) drawOutline(this.outline, sight);
    const showsPath = options.showsPath && bound.states.length > 0 && choices.isVisible(selected);
    if (!watches.path.seesChange(showsPath, pose.scene, mixVersion, toStage, selected)) return;
    if (showsPath) drawPath(this.path, sight);
    else this.path.begin(0);
  }
}
