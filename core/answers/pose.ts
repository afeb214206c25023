import { assemble, type OpenFile } from '../animation/assemble';
import { bindMix } from '../animation/binding';
import { boundsOf } from '../animation/bounds';
import { byFrame, type Mix } from '../animation/mix';
import { Pose } from '../animation/pose';
import { MATRIX_SIZE } from '../math/matrix';
import type { Scene } from '../scene/scene';
import type { FramePose, PoseResult } from './types';

export interface Posed extends Omit<PoseResult, 'frames'> {
  readonly frames: Record<string, FrameMatrices>;
}

const TRANSLATION = 12;

/** Its numbers are only copied out while they are printed, as there may be a million frames. */
class FrameMatrices {
  constructor(
    private readonly pose: Pose,
    private readonly frame: number,
  ) {}

  get position(): number[] {
    const at = this.frame * MATRIX_SIZE + TRANSLATION;
    const { world } = this.pose;
    return [world[at], world[at + 1], world[at + 2]];
  }

  toJSON(): FramePose {
    const { pose, frame } = this;
    const matrixIn = (matrices: Float64Array): number[] => {
      const matrix: number[] = [];
      for (let i = 0; i < MATRIX_SIZE; i++) matrix.push(matrices[frame * MATRIX_SIZE + i]);
      return matrix;
    };
    return { local: matrixIn(pose.local), world: matrixIn(pose.world) };
  }
}

export function posed(model: Scene, mix: Mix, open: OpenFile): Posed {
  const { scene, links, problems } = assemble(model, mix, open);
  const bound = bindMix(scene, mix, { links });
  const pose = new Pose(scene).update(bound);
  const frames = byFrame<FrameMatrices>();
  for (const [frame, { name }] of scene.frames.entries()) frames[name] ??= new FrameMatrices(pose, frame);
  return { frames, bounds: boundsOf(scene, pose) ?? null, problems: [...problems, ...bound.problems] };
}
