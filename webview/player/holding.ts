// Bones that are held by hand, whatever the animation does.
import type { BoundMix } from '../../core/animation/binding';
import { byFrame, type ManualBone } from '../../core/animation/mix';
import { Pose } from '../../core/animation/pose';
import { MATRIX_SIZE } from '../../core/math/matrix';
import { decompose, IDENTITY_TRANSFORM, ROTATION, SCALE, TRANSLATION } from '../../core/math/transform';
import { frameMovedAs } from '../../core/scene/frame-names';
import { NO_FRAME, type Scene } from '../../core/scene/scene';
import type { Player } from './player';

/** Mixes and keys refer to a frame by its name. */
export function canBeHeld(scene: Scene, frame: number): boolean {
  return frame !== NO_FRAME && frameMovedAs(scene, scene.frames[frame].name) === frame;
}

/** The parts of a bone that are held in the pose on show. */
export function heldParts({ bound }: Player, name: string): ManualBone {
  return Object.hasOwn(bound.mix.manual, name) ? bound.mix.manual[name] : {};
}

/** A part that is given as `undefined` is let go. */
export function hold(player: Player, name: string, parts: ManualBone): void {
  const bone = { ...heldParts(player, name), ...parts };
  const others = Object.entries(player.mix.manual).filter(([other]) => other !== name);
  const isHeld = bone.position ?? bone.rotation ?? bone.scale;
  player.edit((mix) => (mix.manual = byFrame(isHeld ? [...others, [name, bone]] : others)));
}

export function release(player: Player, name: string): void {
  hold(player, name, { position: undefined, rotation: undefined, scale: undefined });
}

export function releaseAll(player: Player): void {
  player.edit((mix) => (mix.manual = byFrame([])));
}

/** A transform as a mix writes it. */
export function asManual(transform: Float64Array): ManualBone {
  const triple = (at: number): [number, number, number] => [transform[at], transform[at + 1], transform[at + 2]];
  const [x, y, z] = triple(ROTATION + 1);
  return { position: triple(TRANSLATION), rotation: [transform[ROTATION], -x, -y, -z], scale: triple(SCALE) };
}

/** The parts that a mix gives a frame, so that holding any one of them as it is changes nothing. */
export function transformIn(scene: Scene, bound: BoundMix, frame: number): Float64Array {
  return decomposeWith(localMatrix(scene, bound, frame), scaleSigns(scene, bound, frame));
}

/** A matrix does not tell which of its axes are mirrored, until it is seen without its rotation. */
function scaleSigns(scene: Scene, bound: BoundMix, frame: number): number[] {
  const unturned = { frame, offset: ROTATION, values: IDENTITY_TRANSFORM.subarray(ROTATION, SCALE) };
  const matrix = localMatrix(scene, { ...bound, manual: [...bound.manual, unturned] }, frame);
  return [0, 5, 10].map((at) => signOf(matrix[at]));
}

function localMatrix(scene: Scene, bound: BoundMix, frame: number): Float64Array {
  return new Pose(scene).update(bound).local.subarray(frame * MATRIX_SIZE, (frame + 1) * MATRIX_SIZE);
}

/** The transform of a matrix whose scale has these signs. */
function decomposeWith(matrix: Float64Array, signs: readonly number[]): Float64Array {
  const transform = decompose(matrix.map((value, i) => value * (signs.at(Math.floor(i / 4)) ?? 1)));
  for (const [axis, sign] of signs.entries()) transform[SCALE + axis] *= sign;
  return transform;
}

export function signOf(value: number): number {
  return value < 0 ? -1 : 1;
}
