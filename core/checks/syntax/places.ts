// Objects and references that are legal, but written or placed so that a loader does not see them.
import { indexesOf } from '../../format/catalog';
import type { XDocument } from '../../format/document';
import type { ObjectPiece } from '../../format/piece';
import { shift } from '../../format/span';
import type { StandardName } from '../../format/standard-templates';
import type { ChildNode, ObjectNode, Tree } from '../../format/tree';
import { t } from '../../l10n';
import { memo } from '../../memo';
import { assimpDerailment, isKnownToAssimp, isReadByAssimp } from '../assimp';
import { affecting, type Diagnostic, diagnostic, replacement } from '../diagnostic';
import { copes, suffers } from '../effects';
import { firstMeantBy } from '../names/bindings';
import { type Reference, referencesOf } from '../names/uses';
import { headingOf, isWrittenAsText, nameSpanOf } from '../objects';
import type { Scope } from '../scope';
import { isNestingSure } from './structure';
import { checkLostSpace } from './templates';
import { guidSpanOf } from './text';

const MESHES: readonly StandardName[] = ['Mesh', 'PatchMesh', 'PatchMesh9'];

/** The objects that mean nothing by themselves, and what they are part of. */
const WHOLES = new Map<StandardName | undefined, readonly StandardName[]>([
  ['FrameTransformMatrix', ['Frame']],
  ['MeshNormals', MESHES],
  ['MeshTextureCoords', MESHES],
  ['MeshVertexColors', MESHES],
  ['MeshMaterialList', MESHES],
  ['XSkinMeshHeader', MESHES],
  ['SkinWeights', MESHES],
  ['TextureFilename', ['Material']],
  ['AnimationKey', ['Animation']],
]);

export function* checkPlaces(document: XDocument, scope: Scope): Generator<Diagnostic> {
  const { tree } = document;
  const isSure = isNestingSure(document);
  const suspects = scope.objectsWhere(
    (piece, holder) =>
      !piece.template || isMiscased(piece) || hasOddGuid(piece) || (isSure && isMisplaced(piece, holder, tree)),
  );
  for (const node of suspects) {
    const { piece, parent } = node;
    if (!piece.template && isSure) yield* checkLostSpace(node);
    if (!piece.standard) continue;
    if (isMiscased(piece)) yield reportCase(node, piece.standard);
    if (hasOddGuid(piece)) yield reportGuid(document, node);
    if (isSure && isMisplaced(piece, parent?.piece, tree)) yield reportMisplaced(node, piece.standard);
  }
  if (!isSure) return;
  for (const reference of scope.references.filter(isOddReference)) {
    if (firstMeantBy(reference.node, tree)) yield reportReference(document, reference);
  }
}

function isMiscased(piece: ObjectPiece): boolean {
  return piece.type !== piece.standard && isKnownToAssimp(piece) && !isReadByAssimp(piece);
}

function hasOddGuid(piece: ObjectPiece): boolean {
  return piece.guid !== undefined && piece.values.length > 0 && isReadByAssimp(piece);
}

function reportCase(node: ObjectNode, standard: StandardName): Diagnostic {
  const span = headingOf(node);
  const fix = { ...replacement(t('Change to {0}', standard), span, standard), isSafe: true };
  return diagnostic('template-case', span, t('The usual spelling is {0}, and some loaders know no other.', standard), [
    fix,
  ]);
}

function reportGuid(document: XDocument, node: ChildNode): Diagnostic {
  const span = isWrittenAsText(document) ? shift(guidSpanOf(node.piece), node.start) : nameSpanOf(node);
  const isNeeded =
    node.kind === 'object'
      ? guidsReferredTo(document.tree).has(node.piece.guid)
      : firstMeantBy(node, document.tree)?.piece.name !== node.piece.name || !node.piece.name;
  const fixes = isNeeded ? [] : [replacement(t('Remove the GUID'), span, '')];
  const message =
    node.kind === 'object'
      ? t('Not every loader expects a GUID in an object. Use a name alone.')
      : t('Not every loader expects a GUID in a reference. Use a name alone.');
  return diagnostic('guid-unsupported', span, message, fixes);
}

const guidsReferredTo = memo((tree: Tree) => new Set(referencesOf(tree).map(({ node }) => node.piece.guid)));

/** A part that has a name may be there to be referred to, and one in a custom object is its program's business. */
function isMisplaced({ name, standard }: ObjectPiece, holder: ObjectPiece | undefined, tree: Tree): boolean {
  if (name) return false;
  // A file without frames may be a fragment, which its program reads by itself.
  if (!holder)
    return (standard === 'FrameTransformMatrix' || standard === 'AnimationKey') && indexesOf(tree, 'Frame').length > 0;
  return holder.standard !== undefined && WHOLES.get(standard)?.includes(holder.standard) === false;
}

function reportMisplaced(node: ObjectNode, standard: StandardName): Diagnostic {
  const whole = WHOLES.get(standard)?.[0] ?? '';
  const message = node.parent
    ? t('{0} has no effect in {1}. Move it into its {2}.', standard, node.parent.piece.standard ?? '', whole)
    : t('{0} has no effect at the top level. Move it into its {1}.', standard, whole);
  return diagnostic('object-misplaced', headingOf(node), message);
}

function expectsReferences({ standard }: ObjectPiece): boolean {
  return standard === 'MeshMaterialList' || standard === 'Animation';
}

function isOddReference({ node, holder }: Reference): boolean {
  return (!expectsReferences(holder.piece) || node.piece.guid !== undefined) && isReadByAssimp(holder.piece);
}

function reportReference(document: XDocument, { node, holder: { piece, children } }: Reference): Diagnostic {
  if (expectsReferences(piece)) return reportGuid(document, node);
  const message = t('Not every loader follows a reference in {0}. Write the object out here instead.', piece.type);
  return affecting(diagnostic('reference-unsupported', nameSpanOf(node), message), {
    d3dx: copes('copies the object'),
    assimp: assimpDerailment(children.at(-1)?.start !== node.start),
    irrlicht: suffers('skips too much'),
  });
}
