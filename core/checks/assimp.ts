// assimp has no templates. It has code for the objects below, and skips all others up to their closing brace.
import type { ObjectPiece } from '../format/piece';
import type { StandardName } from '../format/standard-templates';
import { type Effect, REFUSES, suffers } from './effects';

const KNOWN = new Set<StandardName | undefined>([
  'Frame',
  'FrameTransformMatrix',
  'Mesh',
  'MeshNormals',
  'MeshTextureCoords',
  'MeshVertexColors',
  'MeshMaterialList',
  'Material',
  'TextureFilename',
  'XSkinMeshHeader',
  'SkinWeights',
  'AnimTicksPerSecond',
  'AnimationSet',
  'Animation',
  'AnimationKey',
]);

const SKIPS_NEXT = suffers('skips the next object');

export function isKnownToAssimp({ standard }: ObjectPiece): boolean {
  return KNOWN.has(standard);
}

export function isReadByAssimp(piece: ObjectPiece): boolean {
  return (piece.type === piece.standard && isKnownToAssimp(piece)) || piece.type === 'TextureFileName';
}

/** Nothing, if assimp skips the object and so never meets what is wrong with it. */
export function assimpRefusal(piece: ObjectPiece): Effect | undefined {
  return isReadByAssimp(piece) ? REFUSES : undefined;
}

/** It takes a token that it does not expect for a type, and skips the next block. A `}` on the way is lost for good. */
export function assimpDerailment(isFollowedByObject: boolean): Effect {
  return isFollowedByObject ? SKIPS_NEXT : REFUSES;
}
