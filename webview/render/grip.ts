// The gizmo moves a plain handle on the stage. A bone may be mirrored, by the stage and by any frame above it.
import { Matrix3, Matrix4, type Object3D, Quaternion, Vector3 } from 'three';
import type { Pose } from '../../core/animation/pose';
import { IDENTITY, MATRIX_SIZE, multiply } from '../../core/math/matrix';
import { decompose, ROTATION, SCALE, TRANSLATION } from '../../core/math/transform';
import { NO_FRAME } from '../../core/scene/scene';
import { signOf } from '../player/holding';

type Staging = Readonly<{ pose: Pose; toStage: Float64Array }>;

/** Puts a handle on a frame, with its axes along the frame's. */
export function placeHandle(handle: Object3D, staging: Staging, frame: number): void {
  const staged = decompose(stagedMatrix(staging, frame));
  handle.position.fromArray(staged, TRANSLATION);
  handle.quaternion.copy(rotationOf(staged));
  handle.scale.setScalar(1);
}

/** One drag of a handle, from where `placeHandle` has put it. */
export class Grip {
  private readonly staged: Float64Array;
  private readonly stageToParent: Matrix3;

  /** @param start The frame's own transform. */
  constructor(
    staging: Staging,
    frame: number,
    private readonly start: Float64Array,
  ) {
    this.staged = decompose(stagedMatrix(staging, frame));
    const parent = new Matrix4().fromArray(stagedMatrix(staging, staging.pose.scene.frames[frame].parent));
    this.stageToParent = new Matrix3().setFromMatrix4(parent).invert();
  }

  /** The frame's transform that takes it where the handle is. */
  transformFor({ position, quaternion, scale }: Object3D): Float64Array {
    const { start, staged } = this;
    const transform = start.slice();
    const way = position.clone().sub(vectorOf(staged, TRANSLATION)).applyMatrix3(this.stageToParent);
    way.add(vectorOf(start, TRANSLATION)).toArray(transform, TRANSLATION);
    vectorOf(start, SCALE).multiply(scale).toArray(transform, SCALE);

    // Some of the handle's axes point against the frame's, and in a mirror a turn goes the other way round.
    const [x, y, z] = [0, 1, 2].map((axis) => signOf(staged[SCALE + axis]) * signOf(start[SCALE + axis]));
    const turn = rotationOf(staged).invert().multiply(quaternion);
    const turned = rotationOf(start).multiply(turn.set(turn.x * y * z, turn.y * x * z, turn.z * x * y, turn.w));
    transform.set([turned.w, turned.x, turned.y, turned.z], ROTATION);
    return transform;
  }
}

function stagedMatrix({ pose, toStage }: Staging, frame: number): Float64Array {
  if (frame === NO_FRAME) return toStage;
  const matrix = IDENTITY.slice();
  multiply(matrix, 0, toStage, 0, pose.world, frame * MATRIX_SIZE);
  return matrix;
}

function vectorOf(transform: Float64Array, at: number): Vector3 {
  return new Vector3().fromArray(transform, at);
}

function rotationOf(transform: Float64Array): Quaternion {
  const [w, x, y, z] = transform.subarray(ROTATION, SCALE);
  return new Quaternion(x, y, z, w);
}
