import { MathUtils, Vector3 } from 'three';
import type { Pose } from '../../core/animation/pose';
import { MATRIX_SIZE } from '../../core/math/matrix';
import { NO_FRAME } from '../../core/scene/scene';
import { bonesOf } from './counts';
import type { Sight } from './sight';
import { AXIS_COLORS, originOf } from './stage';
import { ink, type Pen, type Strokes } from './strokes';

const BONE = ink('#f0a030');
const GHOST = ink('#669ef2');
const WHITE = ink('#ffffff');
const AXES = AXIS_COLORS.map((color): Pen => ({ color: ink(color), startRadius: 1, endRadius: 1, outline: 0.6 }));
const SELECTED_BONE: Pen = { color: WHITE, startRadius: 3, endRadius: 0.8, outline: 1 };
const SELECTED_JOINT: Pen = { color: WHITE, startRadius: 4.5, endRadius: 4.5, outline: 1.5 };
/** On the stage. */
const AXIS_LENGTH = 0.16;
/** Up to this many frames, there is room for the axes of each. They alone show how a frame without children turns. */
const MOST_FRAMES_WITH_AXES = 8;

const start = new Vector3();
const end = new Vector3();

/** Whether the selected frame is marked. It is whenever something in the picture is about it. */
export function marksSelection({ options, choices, selected }: Sight): boolean {
  const isWanted =
    options.showsSkeleton || options.showsWeights || options.showsPath || choices.mark?.showsFrame === true;
  return isWanted && selected !== NO_FRAME && choices.isVisible(selected);
}

/** A dot for each frame, and a stroke that tapers from it to each child. */
export function drawSkeleton(strokes: Strokes, sight: Sight): void {
  const { pose, ghost, toStage, choices, selected, options } = sight;
  const frames = options.showsSkeleton ? pose.scene.frames.length : 0;
  const framesWithAxes = frames <= MOST_FRAMES_WITH_AXES ? frames : 0;
  const isMarked = marksSelection(sight);
  // Without the skeleton, the marked bone is drawn by itself.
  const children = isMarked && frames === 0 && choices.mark?.showsFrame ? childrenOf(pose, selected) : [];
  const marks = isMarked ? AXES.length + 1 + children.length : 0;
  strokes.begin(frames * (ghost ? 4 : 2) + framesWithAxes * AXES.length + marks);
  for (let frame = 0; frame < framesWithAxes; frame++) {
    if (choices.isVisible(frame)) addAxes(strokes, pose, frame, toStage);
  }
  if (frames > 0 && ghost) addFrames(strokes, ghost, sight);
  if (frames > 0) addFrames(strokes, pose, sight);
  if (!isMarked) return;
  originOf(start, pose, selected, toStage);
  for (const child of children) strokes.add(start, originOf(end, pose, child, toStage), SELECTED_BONE);
  if (!options.showsGizmo) addAxes(strokes, pose, selected, toStage);
  strokes.add(originOf(start, pose, selected, toStage), start, SELECTED_JOINT);
}

function childrenOf({ scene }: Pose, frame: number): number[] {
  return scene.frames.flatMap(({ parent }, child) => (parent === frame ? [child] : []));
}

function addFrames(strokes: Strokes, pose: Pose, { ghost, toStage, choices, selected }: Sight): void {
  const { frames } = pose.scene;
  const bones = bonesOf(pose.scene);
  const isGhost = pose === ghost;
  // The more frames there are, the finer they are drawn.
  const size = isGhost ? 1.2 : MathUtils.clamp(18 / Math.sqrt(frames.length), 1.2, 2.8);
  const joint: Pen = { color: isGhost ? GHOST : BONE, startRadius: size, endRadius: size, outline: isGhost ? 0 : 0.8 };
  const bone: Pen = { ...joint, startRadius: size * 0.8, endRadius: 0.5 };
  // Frames that no skin follows, such as a root on the floor, are no part of the body.
  const link: Pen = { ...joint, startRadius: 0.4, endRadius: 0.4, outline: 0 };
  for (let frame = 0; frame < frames.length; frame++) {
    const { parent } = frames[frame];
    if (parent === NO_FRAME || !choices.isVisible(frame)) continue;
    const pen = bones.size === 0 || bones.has(parent) ? bone : link;
    originOf(start, pose, parent, toStage);
    strokes.add(start, originOf(end, pose, frame, toStage), parent === selected && !isGhost ? SELECTED_BONE : pen);
  }
  for (let frame = 0; frame < frames.length; frame++) {
    if (choices.isVisible(frame)) strokes.add(originOf(start, pose, frame, toStage), start, joint);
  }
}

function addAxes(strokes: Strokes, pose: Pose, frame: number, toStage: Float64Array): void {
  const { world } = pose;
  originOf(start, pose, frame, toStage);
  for (let axis = 0; axis < AXES.length; axis++) {
    const at = frame * MATRIX_SIZE + axis * 4;
    for (let i = 0; i < 3; i++) {
      end.setComponent(i, toStage[i] * world[at] + toStage[4 + i] * world[at + 1] + toStage[8 + i] * world[at + 2]);
    }
    strokes.add(start, end.setLength(AXIS_LENGTH).add(start), AXES[axis]);
  }
}
