import { t } from '../l10n';
import type { Skin } from '../scene/scene';
import { quoted } from '../wording';
import { ExportError, type Output } from './output';
import type { Attributes } from './vertices';

interface Weighting {
  /** Of the mesh. */
  readonly name: string;
  readonly skin: Skin;
  readonly jointOfBone: readonly (number | undefined)[];
  /** The joint that vertices without weights follow. It comes after all others. */
  readonly holderJoint: number;
}

type Influence = [joint: number, weight: number];

/** Each pair of attributes, JOINTS_n and WEIGHTS_n, holds this many influences. */
const SET_SIZE = 4;
const BYTES_PER_INFLUENCE = 6;
const LAST_JOINT = 0xffff;

export function weightAttributes(
  output: Output,
  sourceVertices: Uint32Array,
  weighting: Weighting,
): { attributes: Attributes; followsHolder: boolean } {
  const { name, skin, holderJoint } = weighting;
  if (holderJoint > LAST_JOINT) {
    throw new ExportError(t('The mesh {0} has more than {1} bones, which glTF cannot hold.', quoted(name), LAST_JOINT));
  }
  const length = sourceVertices.length * SET_SIZE;
  const sets: { joints: Uint16Array<ArrayBuffer>; weights: Float32Array<ArrayBuffer> }[] = [];
  let followsHolder = false;
  for (const [vertex, source] of sourceVertices.entries()) {
    const influences = influencesOf(source, weighting);
    followsHolder ||= influences[0][0] === holderJoint;
    output.checkRoomFor(influences.length * sourceVertices.length * BYTES_PER_INFLUENCE);
    for (const [rank, [joint, weight]] of influences.entries()) {
      const set = (sets[Math.floor(rank / SET_SIZE)] ??= {
        joints: new Uint16Array(length),
        weights: new Float32Array(length),
      });
      set.joints[vertex * SET_SIZE + (rank % SET_SIZE)] = joint;
      set.weights[vertex * SET_SIZE + (rank % SET_SIZE)] = weight;
    }
  }

  if (skin.influenceWeights.some((weight) => weight < 0)) output.notes.add('negativeWeights', name);
  if (sets.length > 1) output.notes.add('manyInfluences', name);
  const attributes: Attributes = {};
  for (const [index, { joints, weights }] of sets.entries()) {
    attributes[`JOINTS_${index}`] = output.accessor('VEC4', joints);
    attributes[`WEIGHTS_${index}`] = output.accessor('VEC4', weights);
  }
  return { attributes, followsHolder };
}

/** At least one, each joint once, and summing to 1. The strongest come first, for engines that read only four. */
function influencesOf(source: number, { skin, jointOfBone, holderJoint }: Weighting): Influence[] {
  const weights = new Map<number, number>();
  for (let at = skin.starts[source]; at < skin.starts[source + 1]; at++) {
    const joint = jointOfBone[skin.influenceBones[at]];
    if (joint !== undefined) weights.set(joint, (weights.get(joint) ?? 0) + skin.influenceWeights[at]);
  }
  const positive = [...weights].filter(([, weight]) => weight > 0).sort((a, b) => b[1] - a[1]);
  const sum = positive.reduce((total, [, weight]) => total + weight, 0);
  return sum > 0 ? positive.map(([joint, weight]) => [joint, weight / sum]) : [[holderJoint, 1]];
}
