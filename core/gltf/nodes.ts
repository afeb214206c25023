import type { Node } from '@gltf-transform/core';
import { decompose } from '../math/transform';
import { type Frame, NO_FRAME, type Vector3 } from '../scene/scene';
import { COMPONENTS, finite, mirroredPoint } from './handedness';
import type { Output } from './output';
import { hasPerspective, isSheared, splitShear } from './shear';

export interface FrameNode {
  /** It has the frame's name, its place in the world, its children and its keys. */
  readonly node: Node;
  /** Its parent, where the rest matrix takes two nodes. */
  readonly shear: Node | undefined;
  /** At rest: by its own matrix, and together with those of its ancestors. */
  readonly mirrors: boolean;
  readonly isMirroredInWorld: boolean;
  /** The frame at the top of its branch. */
  readonly top: number;
  readonly parent: number;
}

/** The hierarchy of the export. */
export class Nodes {
  readonly frames: FrameNode[] = [];
  /** The frames with a mesh without a skin in or under them. */
  readonly carriers = new Set<number>();
  private readonly roots: Node[] = [];
  private readonly skinnedMeshes: Node[] = [];
  private needsCommonRoot = false;

  constructor(
    private readonly output: Output,
    frames: readonly Frame[],
  ) {
    for (const frame of frames) this.addFrame(frame);
  }

  /** A new node in a frame, or at the top for `NO_FRAME`. */
  addChild(frame: number, name: string): Node {
    const node = this.create(name);
    if (frame === NO_FRAME) this.roots.push(node);
    else this.frames[frame].node.addChild(node);
    return node;
  }

  /** The frame's own node, unless that has a mesh already or this one needs a place of its own. */
  addRigidMesh(frame: number, name: string, anchor: Vector3 | undefined): Node {
    for (let at = frame; at !== NO_FRAME && !this.carriers.has(at); at = this.frames[at].parent) this.carriers.add(at);
    if (anchor) return this.addChild(frame, name).setTranslation(mirroredPoint(anchor, 0));
    return frame === NO_FRAME || this.frames[frame].node.getMesh()
      ? this.addChild(frame, name)
      : this.frames[frame].node;
  }

  /** A node outside all frames, as only its joints may place a skinned mesh. glTF wants them to have one root. */
  addSkinnedMesh(name: string, jointFrames: readonly number[]): Node {
    const tops = new Set(jointFrames.map((frame) => (frame === NO_FRAME ? frame : this.frames[frame].top)));
    this.needsCommonRoot ||= tops.size > 1;
    const node = this.create(name);
    this.skinnedMeshes.push(node);
    return node;
  }

  finish(): void {
    const { document } = this.output;
    const scene = document.createScene();
    const commonRoot = this.needsCommonRoot ? this.create('Root') : undefined;
    if (commonRoot) scene.addChild(commonRoot);
    for (const node of this.roots) (commonRoot ?? scene).addChild(node);
    for (const node of this.skinnedMeshes) scene.addChild(node);
    document.getRoot().setDefaultScene(scene);
  }

  private addFrame({ name, parent, rest }: Frame): void {
    const matrix = rest.map(finite);
    const split = isSheared(matrix) ? splitShear(matrix) : undefined;
    if (split) this.output.notes.add('shear', name);
    if (hasPerspective(matrix)) this.output.notes.add('perspective', name);

    const outer = place(this.addChild(parent, split ? `${name}_shear` : name), split?.outer ?? matrix);
    const inner = split && place(this.create(name), split.turn);
    if (inner) outer.addChild(inner);
    const above = parent === NO_FRAME ? undefined : this.frames[parent];
    const mirrors = outer.getScale()[0] < 0;
    this.frames.push({
      node: inner ?? outer,
      shear: inner && outer,
      mirrors,
      isMirroredInWorld: mirrors !== (above?.isMirroredInWorld ?? false),
      top: above?.top ?? this.frames.length,
      parent,
    });
  }

  private create(name: string): Node {
    this.output.reserveParts(1);
    return this.output.document.createNode(name);
  }
}

function place(node: Node, matrix: Float64Array): Node {
  const transform = decompose(matrix);
  const { translation, rotation, scale } = COMPONENTS;
  return node
    .setTranslation(translation.convert(transform, translation.offset))
    .setRotation(rotation.convert(transform, rotation.offset))
    .setScale(scale.convert(transform, scale.offset));
}
