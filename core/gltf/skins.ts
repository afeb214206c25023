import type { Node } from '@gltf-transform/core';
import { IDENTITY, multiply } from '../math/matrix';
import { cached } from '../memo';
import { type Bone, NO_FRAME, type PlacedMesh, type Vector3 } from '../scene/scene';
import { mirroredMatrix } from './handedness';
import type { Nodes } from './nodes';
import type { Output } from './output';
import { hasPerspective } from './shear';
import type { Attributes } from './vertices';
import { weightAttributes } from './weights';

interface Joint extends Bone {
  readonly frame: number;
}

/** A skin in glTF's terms. */
export interface Rig {
  readonly joints: readonly Joint[];
  /** Whether there are vertices without weights. The frame that holds the mesh is then one more joint, the last. */
  readonly followsHolder: boolean;
  readonly attributes: Attributes;
}

interface Instance {
  readonly name: string;
  readonly holder: number;
  readonly anchor: Vector3 | undefined;
}

/** None if no bone moves any vertex. */
export function rigOf(output: Output, { mesh, boneFrames }: PlacedMesh, name: string): Rig | undefined {
  const { skin, geometry } = mesh;
  if (!skin) return undefined;
  const joints: Joint[] = [];
  const indexes = new Map<string, number>();
  const jointOfBone = skin.bones.map((bone, index) => {
    const frame = boneFrames[index];
    if (frame === NO_FRAME) output.notes.add('missingBones', bone.name);
    else if (hasPerspective(bone.offset)) output.notes.add('perspective', bone.name);
    const add = (): number => joints.push({ ...bone, frame }) - 1;
    return frame === NO_FRAME ? undefined : cached(indexes, `${frame} ${bone.offset.join()}`, add);
  });
  const isWeighted = (source: number): boolean => skin.starts[source] < skin.starts[source + 1];
  if (joints.length === 0 || !geometry.sourceVertices.some(isWeighted)) return undefined;
  const weighting = { name, skin, jointOfBone, holderJoint: joints.length };
  return { joints, ...weightAttributes(output, geometry.sourceVertices, weighting) };
}

/** The node for one instance of a skinned mesh. */
export function addSkin(output: Output, nodes: Nodes, rig: Rig, { name, holder, anchor }: Instance): Node {
  const joints = rig.followsHolder ? [...rig.joints, { name, frame: holder, offset: IDENTITY }] : rig.joints;
  const skin = output.document.createSkin(name);
  const usedFrames = new Set([NO_FRAME]);
  output.reserveParts(joints.length);
  for (const joint of joints) {
    // A node can be in a skin only once, so a child stands in for a frame that is needed with a second offset.
    const { frame } = joint;
    skin.addJoint(usedFrames.has(frame) ? nodes.addChild(frame, `${joint.name}_joint`) : nodes.frames[frame].node);
    usedFrames.add(frame);
  }
  const matrices = joints.flatMap(({ offset }) => mirroredMatrix(anchor ? fromAnchor(offset, anchor) : offset));
  skin.setInverseBindMatrices(output.accessor('MAT4', Float32Array.from(matrices)));
  const frames = joints.map(({ frame }) => frame);
  return nodes.addSkinnedMesh(name, frames).setSkin(skin);
}

function fromAnchor(offset: Float64Array, anchor: Vector3): Float64Array {
  const matrix = IDENTITY.slice();
  matrix.set(anchor, 12);
  multiply(matrix, 0, offset, 0, matrix, 0);
  return matrix;
}
