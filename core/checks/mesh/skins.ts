// The skin of a mesh as a whole: its header, and the weights of each vertex.
import type { XDocument } from '../../format/document';
import { memberOf, numbersOf } from '../../format/members';
import { shift, type TextEdit } from '../../format/span';
import type { ObjectNode } from '../../format/tree';
import { t, tn } from '../../l10n';
import { namesOf } from '../../scene/names';
import { rounded } from '../../wording';
import type { Code } from '../codes';
import { type Diagnostic, diagnostic, type Fix, replacement, safeFix } from '../diagnostic';
import { headingOf, insertionBefore } from '../objects';
import { isBroken } from '../piece-rules';
import type { Scope } from '../scope';
import { Subject, subjectOf } from '../subject';
import { isNestingSure } from '../syntax/structure';
import { type Influences, influencesOf, MOST_HARDWARE_INFLUENCES } from './influences';

const DECIMALS = 6;

export function* checkSkins(document: XDocument, scope: Scope): Generator<Diagnostic> {
  if (!isNestingSure(document)) return;
  const names = namesOf(document.tree);
  for (const mesh of scope.objectsOf('Mesh')) {
    const skins = names.partsOf(mesh, 'SkinWeights');
    const header = names.partsOf(mesh, 'XSkinMeshHeader').at(0);
    if (!header && skins.length === 0) continue;
    const pieces = skins.map(({ piece }) => piece);
    // Weights that meshes can share are only counted, as adding them up for each would take time without bound.
    const areOwn = skins.every(({ parent }) => parent === mesh);
    const isSound = skins.length > 0 && areOwn && !isBroken(mesh.piece) && !pieces.some(isBroken);
    const influences = isSound ? influencesOf(mesh.piece, pieces) : undefined;
    if (header && !isBroken(header.piece)) yield* checkHeader(header, mesh, skins.length, influences?.most ?? 0);
    if (!influences) continue;
    if (!header) yield reportNoHeader(document, skins, influences);
    yield* checkWeights(mesh, skins, influences);
  }
}

function reportNoHeader(document: XDocument, skins: readonly ObjectNode[], { most }: Influences): Diagnostic {
  // The second number only has to be an upper bound, and a triangle has three vertices.
  const header = `XSkinMeshHeader { ${most}; ${Math.min(3 * most, skins.length)}; ${skins.length}; }`;
  const fix = safeFix(t('Add an XSkinMeshHeader'), () => [insertionBefore(document, skins[0], header)]);
  const message = t('This mesh has SkinWeights, but no XSkinMeshHeader. Add one before them.');
  return diagnostic('skin-header-missing', headingOf(skins[0]), message, [fix]);
}

function* checkHeader(
  { piece, start, parent }: ObjectNode,
  mesh: ObjectNode,
  bones: number,
  most: number,
): Generator<Diagnostic> {
  const report = (code: Code, member: string, truth: number, explain: (said: number) => string): Diagnostic => {
    const written = memberOf(piece, member);
    const span = shift(subjectOf(piece).places.span(written.start), start);
    // A higher number may be all that tells of lost bones, and a header that is referred to may suit another mesh.
    const isSafe = truth > written.numbers[0] && parent === mesh;
    const fix = { ...replacement(t('Set {0} to {1}', member, truth), span, String(truth)), isSafe };
    return diagnostic(code, span, explain(written.numbers[0]), [fix]);
  };
  if (numbersOf(piece, 'nBones').some((written) => written !== bones)) {
    yield report('skin-bone-count', 'nBones', bones, (said) =>
      t('nBones says {0}, but the mesh has {1} SkinWeights. Change it to {1}.', said, bones),
    );
  }
  // Many exporters leave it at 0.
  if (numbersOf(piece, 'nMaxSkinWeightsPerVertex').some((written) => written > 0 && written < most)) {
    yield report('skin-header-maximum', 'nMaxSkinWeightsPerVertex', most, (said) =>
      t('nMaxSkinWeightsPerVertex says {0}, but a vertex has {1} weights. Change it to {1}.', said, most),
    );
  }
}

function* checkWeights(mesh: ObjectNode, skins: readonly ObjectNode[], influences: Influences): Generator<Diagnostic> {
  const { sums, most, unweighted, unbalanced, crowded } = influences;
  const span = headingOf(mesh);
  const some = (vertices: readonly number[]): string =>
    tn(vertices.length, 'vertex {1}', '{0} vertices, starting with {1}', vertices[0]);
  if (unweighted.length > 0) {
    yield diagnostic(
      'skin-unweighted',
      span,
      t('No bone has a weight for {0}. Give every vertex a bone.', some(unweighted)),
    );
  }
  if (unbalanced.length > 0) {
    const message = t(
      'The weights do not add up to 1 for {0}, where they make {1}. Normalise them.',
      some(unbalanced),
      rounded(sums[unbalanced[0]]),
    );
    yield diagnostic('skin-weight-sum', span, message, [normalise(skins, influences)]);
  }
  if (crowded.length > 0) {
    const message = t(
      'Hardware skinning takes {0} bones for a vertex, but there are up to {1} for {2}. A game may drop the lightest.',
      MOST_HARDWARE_INFLUENCES,
      most,
      some(crowded),
    );
    yield diagnostic('skin-influences', span, message);
  }
}

/** Not safe, as what is missing from a sum may be the share of a bone that was not exported. */
function normalise(skins: readonly ObjectNode[], { sums, unbalanced }: Influences): Fix {
  const edits = (): TextEdit[] => {
    const vertices = new Set(unbalanced);
    return skins.flatMap(({ piece, start }) => {
      const { places } = new Subject(piece);
      const indices = numbersOf(piece, 'vertexIndices');
      const weights = memberOf(piece, 'weights');
      return [...weights.numbers].flatMap((weight, i) => {
        if (!vertices.has(indices[i])) return [];
        return { ...shift(places.span(weights.start + i), start), text: (weight / sums[indices[i]]).toFixed(DECIMALS) };
      });
    });
  };
  return { title: t('Normalise the weights'), isSafe: false, edits };
}
