import { clamp } from '../../math/clamp';
import { numberOf, numbersOf } from '../../format/members';
import type { ObjectPiece } from '../../format/piece';
import type { ChildNode, ObjectNode } from '../../format/tree';
import { InputsMemo, memo } from '../../memo';
import type { Names } from '../names';
import type { Material, Vector3 } from '../scene';
import { usable } from './arrays';
import { splitTextureName, writtenTextureOf } from './texture-names';

/** For a mesh that names no material, and in place of one that cannot be found. */
export const DEFAULT_MATERIAL: Material = {
  name: '',
  diffuse: [0.8, 0.8, 0.8],
  alpha: 1,
  power: 0,
  specular: [0, 0, 0],
  emissive: [0, 0, 0],
  texture: undefined,
  sphereMap: undefined,
};

const materials = new InputsMemo<Material>();

export const materialOf = memo((node: ObjectNode): Material => {
  const { piece } = node;
  const textureName = writtenTextureOf(node)?.name ?? '';
  return materials.get(piece, [textureName], () => ({
    name: piece.name,
    diffuse: colorOf(piece, 'faceColor', DEFAULT_MATERIAL.diffuse),
    alpha: clamp(usable(numbersOf(piece, 'faceColor').at(3), DEFAULT_MATERIAL.alpha), 0, 1),
    power: Math.max(0, usable(numberOf(piece, 'power'), DEFAULT_MATERIAL.power)),
    specular: colorOf(piece, 'specularColor', DEFAULT_MATERIAL.specular),
    emissive: colorOf(piece, 'emissiveColor', DEFAULT_MATERIAL.emissive),
    ...splitTextureName(textureName),
  }));
});

/** Direct3D lights with colours above 1 as they are, and only clamps the result. */
function colorOf(piece: ObjectPiece, member: string, otherwise: Vector3): Vector3 {
  const written = numbersOf(piece, member);
  const [red, green, blue] = otherwise.map((channel, i) => Math.max(0, usable(written.at(i), channel)));
  return [red, green, blue];
}

/** The materials in a mesh's list or, failing that, directly in the mesh. There is always one. */
export function materialsOf(mesh: ObjectNode, list: ObjectNode | undefined, names: Names): Material[] {
  const find = (child: ChildNode): Material | undefined => {
    const node = names.resolve(child, 'Material');
    return node && materialOf(node);
  };
  // A reference that leads nowhere keeps its place, so that the indices still mean the materials after it.
  const listed = list?.children.flatMap((child) => find(child) ?? (child.kind === 'reference' ? DEFAULT_MATERIAL : []));
  const found = listed?.length ? listed : mesh.children.flatMap((child) => find(child) ?? []);
  return found.length > 0 ? found : [DEFAULT_MATERIAL];
}
