import type { ObjectPiece } from '../../format/piece';
import type { StandardName } from '../../format/standard-templates';
import type { ObjectNode } from '../../format/tree';
import { InputsMemo, lazy, memo } from '../../memo';
import type { Names } from '../names';
import type { Geometry, Material, Mesh, Skin } from '../scene';
import { rowCountOf } from './arrays';
import { countTriangles } from './faces';
import { geometryOf } from './geometry';
import { materialsOf } from './materials';
import { Tessellator } from './patches';
import { skinOf } from './skin';
import { readSurface, type SurfaceSource, writtenFaces } from './surface';

export const MESH_TYPES: StandardName[] = ['Mesh', 'PatchMesh', 'PatchMesh9'];

const meshes = new InputsMemo<Mesh>();
const geometries = new InputsMemo<() => Geometry>();

/**
 * The mesh that a node of one of `MESH_TYPES` describes, as far as it makes sense. The mesh, its geometry, each of its
 * materials and its skin stay the same objects until an edit changes what they are made from.
 */
export function meshOf(node: ObjectNode, names: Names): Mesh {
  const { piece } = node;
  const piecesOf = (type: StandardName): ObjectPiece[] =>
    [...new Set(names.partsOf(node, type))].map((part) => part.piece);
  // Of two children of one type, the second replaces the first.
  const list = names.partsOf(node, 'MeshMaterialList').at(-1);
  const materials = materialsOf(node, list, names);
  const geometry = lazyGeometryOf({
    mesh: piece,
    normals: piecesOf('MeshNormals').at(-1),
    uvs: piecesOf('MeshTextureCoords').at(-1),
    colors: piecesOf('MeshVertexColors').at(-1),
    packed: [...piecesOf('DeclData'), ...piecesOf('FVFData')],
    materialList: list?.piece,
    materialCount: materials.length,
  });
  const skin = skinOf(piecesOf('SkinWeights'), countsOf(piece).vertexCount, names);
  return meshes.get(piece, [geometry, skin, ...materials], () => assemble(piece, geometry, materials, skin));
}

/** Apart from `meshOf`, so that the getter cannot hold on to a node, and through it to a whole old document. */
function assemble(piece: ObjectPiece, geometry: () => Geometry, materials: Material[], skin: Skin | undefined): Mesh {
  return {
    piece,
    ...countsOf(piece),
    get geometry() {
      return geometry();
    },
    materials,
    skin,
  };
}

const countsOf = memo((piece: ObjectPiece) => ({
  vertexCount: rowCountOf(piece, 'nVertices', 'vertices', 3),
  triangleCount: tessellatorOf(piece)?.triangleCount ?? countTriangles(writtenFaces(piece)),
}));

function lazyGeometryOf(source: SurfaceSource): () => Geometry {
  const { mesh, normals, uvs, colors, packed, materialList, materialCount } = source;
  const build = (): Geometry => {
    const surface = readSurface(source);
    return geometryOf(tessellatorOf(mesh)?.tessellate(surface) ?? surface, materialCount);
  };
  return geometries.get(mesh, [normals, uvs, colors, materialList, materialCount, ...packed], () => lazy(build));
}

function tessellatorOf(piece: ObjectPiece): Tessellator | undefined {
  return piece.standard === 'Mesh' ? undefined : new Tessellator(piece);
}
