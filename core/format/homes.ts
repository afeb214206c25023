import type { ObjectPiece, ReferencePiece } from './piece';
import type { StandardName } from './standard-templates';

const TOP = 'top level';

/** Where exporters put each of the templates that give a file its shape. Any other is at home in any container. */
const HOMES: Partial<Record<StandardName, readonly (StandardName | typeof TOP)[]>> = {
  Frame: [TOP, 'Frame', 'Animation'],
  FrameTransformMatrix: ['Frame'],
  Mesh: [TOP, 'Frame'],
  MeshNormals: ['Mesh'],
  MeshTextureCoords: ['Mesh'],
  MeshVertexColors: ['Mesh'],
  MeshMaterialList: ['Mesh', 'PatchMesh', 'PatchMesh9'],
  VertexDuplicationIndices: ['Mesh'],
  DeclData: ['Mesh'],
  FVFData: ['Mesh'],
  XSkinMeshHeader: ['Mesh'],
  SkinWeights: ['Mesh'],
  Material: [TOP, 'Frame', 'MeshMaterialList'],
  TextureFilename: ['Material'],
  AnimTicksPerSecond: [TOP],
  AnimationSet: [TOP],
  Animation: ['AnimationSet'],
  AnimationKey: ['Animation'],
  AnimationOptions: ['Animation'],
};

/** Quicker to ask than an object, and it is asked several times about each piece of a file with a brace at fault. */
const homes = new Map<string | undefined, readonly string[]>(Object.entries(HOMES));
const CONTAINERS = new Set([...Object.values(HOMES).flat(), 'EffectInstance', 'PropertyBag', 'ProgressiveMesh']);

/** Whether it is usual for `parent`, or the top level, to hold `child`. This guides recovery; it is not a rule. */
export function canHold(parent: ObjectPiece | undefined, child: ObjectPiece | ReferencePiece): boolean {
  const place = parent ? parent.standard : TOP;
  if (place === undefined) return true;
  if (child.kind === 'reference') return place !== TOP && CONTAINERS.has(place);
  return homes.get(child.standard)?.includes(place) ?? CONTAINERS.has(place);
}
