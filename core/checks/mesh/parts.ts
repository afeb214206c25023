// A mesh's parts against the mesh, and against each other.
import type { XDocument } from '../../format/document';
import type { ObjectPiece } from '../../format/piece';
import type { StandardName } from '../../format/standard-templates';
import type { ObjectNode } from '../../format/tree';
import { t } from '../../l10n';
import { memo } from '../../memo';
import { childrenOf } from '../../scene/names';
import { affecting, type Diagnostic, diagnostic, type Fix, placed } from '../diagnostic';
import { type Effects, suffers } from '../effects';
import { headingOf, removalOf } from '../objects';
import { remember } from '../remember';
import type { Scope } from '../scope';
import { isIntact, Subject } from '../subject';
import { isNestingSure } from '../syntax/structure';
import {
  checkColors,
  checkDeclData,
  checkDuplication,
  checkFvfData,
  checkUvCount,
  checkWeightedVertices,
  declaredAttributes,
} from './attributes';
import { checkNormalFaces } from './faces';
import { checkMaterialCount, checkMaterialIndices } from './materials';

const PART_RULES: Partial<Record<StandardName, (part: Subject, mesh: ObjectPiece) => Diagnostic[]>> = {
  MeshTextureCoords: checkUvCount,
  MeshNormals: checkNormalFaces,
  MeshMaterialList: checkMaterialIndices,
  MeshVertexColors: checkColors,
  VertexDuplicationIndices: checkDuplication,
  DeclData: checkDeclData,
  FVFData: checkFvfData,
  SkinWeights: checkWeightedVertices,
};

const KEEPS_LAST = suffers('keeps only the last');
const SECOND_UVS: Effects = { d3dx: KEEPS_LAST, assimp: suffers('makes it a second UV set'), irrlicht: KEEPS_LAST };
const SECOND_TEXTURE: Effects = {
  d3dx: KEEPS_LAST,
  assimp: suffers('guesses its role from its name'),
  irrlicht: suffers('makes it a light map'),
};

export function* checkMeshParts(document: XDocument, scope: Scope): Generator<Diagnostic> {
  const isSure = isNestingSure(document);
  for (const mesh of scope.objectsOf('Mesh')) {
    for (const part of mesh.children) {
      if (part.kind !== 'object' || !isIntact(part.piece)) continue;
      const miscounted = isSure ? checkMaterialCount(part) : [];
      const found = miscounted.length > 0 || !isIntact(mesh.piece) ? miscounted : checkPartOf(mesh.piece)(part.piece);
      for (const local of found) {
        const finding = placed(local, part.start);
        const isDispensable = isSure && finding.code === 'duplication-count' && !finding.fixes;
        yield isDispensable ? { ...finding, fixes: [remove(document, part)] } : finding;
      }
    }
    if (isSure && mesh.children.length > 0) yield* checkSiblings(mesh);
  }
  if (!isSure) return;
  for (const material of scope.objectsOf('Material')) {
    yield* checkRepeated(childrenOf(material, 'TextureFilename'), SECOND_TEXTURE);
  }
}

/** Remembered for each pair, so that it is only done again when the mesh or the part has been edited. */
const checkPartOf = memo((mesh: ObjectPiece) =>
  remember((part: ObjectPiece) => (part.standard && PART_RULES[part.standard])?.(new Subject(part), mesh) ?? [], memo),
);

function remove(document: XDocument, part: ObjectNode): Fix {
  const title = t('Remove this {0}, which drawing does not need', part.piece.type);
  return { title, isSafe: false, edits: () => [removalOf(document, part)] };
}

function* checkSiblings(mesh: ObjectNode): Generator<Diagnostic> {
  const uvs = childrenOf(mesh, 'MeshTextureCoords');
  yield* checkRepeated(uvs, SECOND_UVS);
  const packed = childrenOf(mesh, 'DeclData').at(0);
  if (!packed || !isIntact(packed.piece)) return;
  const { hasNormals, hasUvs } = declaredAttributes(packed.piece);
  if (hasUvs && uvs.length > 0) {
    const message = t(
      'This DeclData has the first UV set, which MeshTextureCoords gives too. Remove one, or raise the UsageIndex.',
    );
    yield diagnostic('decldata-duplicate', headingOf(packed), message);
  } else if (hasUvs || (hasNormals && childrenOf(mesh, 'MeshNormals').length === 0)) {
    yield diagnostic(
      'decldata-only',
      headingOf(packed),
      hasUvs
        ? t('The UVs of this mesh are only in its DeclData.')
        : t('The normals of this mesh are only in its DeclData.'),
    );
  }
}

function checkRepeated(alike: readonly ObjectNode[], effects: Effects): Diagnostic[] {
  const second = alike.at(1);
  if (!second) return [];
  const message = t('This is a second {0}, and loaders disagree on what it means.', second.piece.type);
  return [affecting(diagnostic('object-repeated', headingOf(second), message), effects)];
}
