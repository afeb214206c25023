import { numbersOf, stringOf } from '../../format/members';
import type { ObjectPiece } from '../../format/piece';
import { IDENTITY, MATRIX_SIZE } from '../../math/matrix';
import { InputsMemo, memo } from '../../memo';
import type { Names } from '../names';
import type { Bone, Skin } from '../scene';
import { isIndex, isUsable, usable } from './arrays';

/** Weights of both signs can cancel. With less than this share of them left, dividing by their sum means nothing. */
const LEAST_NET_WEIGHT = 1e-6;

const skins = new InputsMemo<Skin>();

/** The skin that a mesh's SkinWeights make. Unlike D3DX this does not ask for an XSkinMeshHeader, which adds nothing. */
export function skinOf(pieces: readonly ObjectPiece[], vertexCount: number, names: Names): Skin | undefined {
  if (pieces.length === 0) return undefined;
  const hasFrame = pieces.map((piece) => names.named('Frame', boneOf(piece).name).length > 0);
  return skins.get(pieces[0], [vertexCount, ...pieces, ...hasFrame], () => buildSkin(pieces, hasFrame, vertexCount));
}

const boneOf = memo((piece: ObjectPiece): Bone => {
  const written = numbersOf(piece, 'matrixOffset');
  const offset = written.length === MATRIX_SIZE ? written.map((value, i) => usable(value, IDENTITY[i])) : IDENTITY;
  return { name: stringOf(piece, 'transformNodeName'), offset };
});

function buildSkin(pieces: readonly ObjectPiece[], hasFrame: readonly boolean[], vertexCount: number): Skin {
  function forEachInfluence(visit: (vertex: number, weight: number, bone: number) => void): void {
    for (const [bone, piece] of pieces.entries()) {
      if (!hasFrame[bone]) continue;
      const vertices = numbersOf(piece, 'vertexIndices');
      const weights = numbersOf(piece, 'weights');
      for (let i = 0; i < weights.length; i++) {
        const weight = weights[i];
        if (isIndex(vertices[i], vertexCount) && isUsable(weight) && weight !== 0) visit(vertices[i], weight, bone);
      }
    }
  }

  const sums = new Float64Array(vertexCount);
  const magnitudes = new Float64Array(vertexCount);
  const counts = new Uint32Array(vertexCount);
  forEachInfluence((vertex, weight) => {
    sums[vertex] += weight;
    magnitudes[vertex] += Math.abs(weight);
    counts[vertex]++;
  });

  const starts = new Uint32Array(vertexCount + 1);
  for (let vertex = 0; vertex < vertexCount; vertex++) {
    starts[vertex + 1] = starts[vertex] + (sums[vertex] > magnitudes[vertex] * LEAST_NET_WEIGHT ? counts[vertex] : 0);
  }

  const influenceBones = new Uint32Array(starts[vertexCount]);
  const influenceWeights = new Float32Array(starts[vertexCount]);
  const next = starts.slice();
  forEachInfluence((vertex, weight, bone) => {
    if (next[vertex] === starts[vertex + 1]) return;
    influenceBones[next[vertex]] = bone;
    influenceWeights[next[vertex]++] = weight / sums[vertex];
  });
  return { bones: pieces.map((piece) => boneOf(piece)), starts, influenceBones, influenceWeights };
}
