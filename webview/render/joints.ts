// The frames as points on the screen, to name them and to pick them.
import { type Camera, Line3, Vector3 } from 'three';
import { type Frame, NO_FRAME } from '../../core/scene/scene';
import type { Sight } from './sight';
import { originOf } from './stage';

/** In CSS pixels, from the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Joint extends Point {
  readonly frame: number;
}

export interface Screen {
  readonly camera: Camera;
  readonly width: number;
  readonly height: number;
}

const REACH = 10;
const BONE_REACH = 4;
/** Joints that are no farther apart than this cannot be told apart with a mouse. */
const SAME_PLACE = 2;

const point = new Vector3();

/** None if the frame is hidden or out of view. */
export function jointOf(
  frame: number,
  { pose, toStage, choices }: Sight,
  { camera, width, height }: Screen,
): Joint | undefined {
  const { x, y, z } = originOf(point, pose, frame, toStage).project(camera);
  const isSeen = choices.isVisible(frame) && Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) <= 1;
  return isSeen ? { frame, x: ((1 + x) * width) / 2, y: ((1 - y) * height) / 2 } : undefined;
}

export function jointsOf(sight: Sight, screen: Screen): Joint[] {
  return sight.pose.scene.frames.flatMap((_, frame) => jointOf(frame, sight, screen) ?? []);
}

/** The frame that a click selects. Where several are in one place, each click takes the next, starting with the last. */
export function frameAt(joints: readonly Joint[], { x, y }: Point, selected: number): number {
  const distanceTo = (joint: Joint): number => Math.hypot(joint.x - x, joint.y - y);
  const nearest = joints.reduce((least, joint) => Math.min(least, distanceTo(joint)), Infinity);
  if (nearest > REACH) return NO_FRAME;
  const frames = joints.filter((joint) => distanceTo(joint) <= nearest + SAME_PLACE).map(({ frame }) => frame);
  return frames.at(Math.max(0, frames.indexOf(selected)) - 1) ?? NO_FRAME;
}

/** The frame whose stroke, which goes to one of its children, is at a point. */
export function boneAt(joints: readonly Joint[], frames: readonly Frame[], { x, y }: Point): number {
  const byFrame = new Map(joints.map((joint) => [joint.frame, joint]));
  const [click, stroke] = [new Vector3(x, y), new Line3()];
  let [bone, nearest] = [NO_FRAME, BONE_REACH];
  for (const joint of joints) {
    const parent = byFrame.get(frames[joint.frame].parent);
    if (!parent) continue;
    stroke.start.set(parent.x, parent.y, 0);
    stroke.end.set(joint.x, joint.y, 0);
    const distance = stroke.closestPointToPoint(click, true, point).distanceTo(click);
    if (distance < nearest) [bone, nearest] = [parent.frame, distance];
  }
  return bone;
}
