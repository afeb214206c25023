// The parts of a Mesh, written to fit its vertices and faces.
import { numberOf } from '../../../core/format/members';
import type { ObjectPiece } from '../../../core/format/piece';
import type { StandardName } from '../../../core/format/standard-templates';
import type { ObjectNode } from '../../../core/format/tree';
import { t, tn } from '../../../core/l10n';
import { IDENTITY } from '../../../core/math/matrix';
import { rowsOf } from '../../../core/scene/mesh/arrays';
import { cornerCount } from '../../../core/scene/mesh/faces';
import { writtenFaces } from '../../../core/scene/mesh/surface';
import { faceNormalsOf, isZero } from '../../../core/scene/mesh/vectors';
import { childrenOf } from '../../../core/scene/names';
import { countedRows, END, field, float, matrix, object, oneLine } from './snippet';

/** Every snippet is sent with every list, so a larger mesh only gets its counts. */
const MOST_ROWS = 1000;
/** D3DFVF_XYZ and D3DFVF_TEX1. */
const ONE_TEXTURE_SET = 0x102;

export interface NewObject {
  readonly type: string;
  readonly snippet: string;
  /** If it is not just the type. */
  readonly label?: string;
  readonly detail?: string;
}

interface Surroundings {
  readonly node: ObjectNode;
  /** As it reads without the word that is being typed. */
  readonly mesh: ObjectPiece;
  readonly bone: string;
  /** The snippet of a new Material. */
  readonly material: string;
}

export function meshParts({ node, mesh, bone, material }: Surroundings): NewObject[] {
  const [vertices, faces] = [numberOf(mesh, 'nVertices') ?? 0, numberOf(mesh, 'nFaces') ?? 0];
  const fits = Math.max(vertices, faces) <= MOST_ROWS;
  const each = (row: (vertex: number) => string | number): string[] =>
    Array.from({ length: vertices }, (_, vertex) => String(row(vertex)));
  const list = (row: (vertex: number) => string | number): string => (vertices > 0 ? `${each(row).join()};` : '');
  const fitted = (type: StandardName, counts: string, rows: () => string): NewObject => ({
    type,
    snippet: object(type, counts, fits ? rows() : END),
    detail: fits
      ? tn(vertices, 'for {0} vertex', 'for {0} vertices')
      : t('counts only: the mesh is too large to fill in'),
  });

  const skins = childrenOf(node, 'SkinWeights').length;
  const header = oneLine('XSkinMeshHeader', `${Math.min(4, skins) || 1}; ${Math.min(12, skins) || 1}; ${skins};`);
  // The first bone takes all the weight, and a further one none, so that each vertex adds up to 1.
  const weights = skins === 0 && fits ? [`${vertices};`, list((vertex) => vertex), list(() => '1.0')] : ['0;'];
  const skin = object('SkinWeights', `"${field(bone)}";`, ...weights, `${matrix(IDENTITY)};;`);
  const needsHeader = skins === 0 && childrenOf(node, 'XSkinMeshHeader').length === 0;
  const indices = fits && faces > 0 ? `${faces};\n${Array<number>(faces).fill(0).join()};` : '1;\n0;';

  return [
    { type: 'MeshMaterialList', snippet: object('MeshMaterialList', '1;', faces > 0 ? indices : '0;', material) },
    {
      ...fitted('MeshNormals', `${faces};`, () => flatNormals(mesh)),
      ...(fits && { detail: t('flat shading, worked out from the faces') }),
    },
    fitted('MeshTextureCoords', `${vertices};`, () => rows(each(() => '0.0;0.0;'))),
    fitted('MeshVertexColors', `${vertices};`, () => rows(each((vertex) => `${vertex};1.0;1.0;1.0;1.0;;`))),
    { type: 'SkinWeights', snippet: needsHeader ? `${oneLine('XSkinMeshHeader', '1; 1; 1;')}\n${skin}` : skin },
    { type: 'XSkinMeshHeader', snippet: header },
    fitted('VertexDuplicationIndices', `${vertices};\n${vertices};`, () => list((vertex) => vertex)),
    fitted('DeclData', `1;\n${field(1)};0;${field(5)};${field(1)};;\n${2 * vertices};`, () => list(() => '0,0')),
    fitted('FVFData', `${ONE_TEXTURE_SET};\n${2 * vertices};`, () => list(() => '0,0')),
  ];
}

function rows(texts: readonly string[]): string {
  return texts.length > 0 ? `${texts.join(',\n')};` : '';
}

/** One normal for each face, and the faces that use them. */
function flatNormals(mesh: ObjectPiece): string {
  const faces = writtenFaces(mesh);
  const normals = faceNormalsOf(rowsOf(mesh, 'nVertices', 'vertices', [0, 0, 0]), faces);
  const places = Array.from({ length: faces.count }, (_, face) => face);
  const vectors = places.map((face) =>
    isZero(normals, 3 * face) ? [0, 1, 0] : [...normals.subarray(3 * face, 3 * face + 3)],
  );
  const corners = places.map((face) => Array<number>(cornerCount(faces, face)).fill(face));
  return [
    rows(vectors.map((vector) => `${vector.map(float).join(';')};`)),
    countedRows(corners.map((indices) => `${indices.length};${indices.join()};`)),
  ].join('\n');
}
