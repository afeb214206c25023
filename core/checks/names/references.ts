// Names that lead nowhere: the targets of animations, the bones of skins, and all other references.
import { amounts } from '../../amounts';
import { objectsOf } from '../../format/catalog';
import type { XDocument } from '../../format/document';
import { stringOf } from '../../format/members';
import type { ObjectNode, ReferenceNode, Tree } from '../../format/tree';
import { t } from '../../l10n';
import { namesOf } from '../../scene/names';
import { quoted } from '../../wording';
import { fateOfDrop, frameMovedBy, hasTarget, intendedTarget } from '../animation/playable';
import { affecting, type Diagnostic, diagnostic } from '../diagnostic';
import { DROPS_ANIMATION, type Effects, REFUSES, suffers } from '../effects';
import { narrowed } from '../narrowed';
import { isWrittenAsText, nameSpanOf, referencesIn } from '../objects';
import { firstMeantBy } from './bindings';
import { isMisnamed } from './spelling';
import { reportUnknownNames, type UnknownName } from './unknown-names';
import { boneSpanOf } from './uses';

type Meaning = Pick<UnknownName, 'code' | 'type' | 'effects'>;

const MATERIAL: Meaning = { code: 'reference-unknown', type: 'Material', effects: { d3dx: REFUSES } };
const ANYTHING: Meaning = { code: 'reference-unknown', type: undefined, effects: { d3dx: suffers('drops it') } };

export function* checkNames(document: XDocument): Generator<Diagnostic> {
  const { tree, isCutShort } = document;
  // What a name stands for may be in the part that was not read.
  if (isCutShort) return;
  const unknown = [...findUnknownNames(document)];
  const hasFrames = objectsOf(tree, 'Frame').length > 0;
  const isExcused = ({ type }: UnknownName): boolean => type === 'Frame' && !hasFrames;
  yield* noteAbsentFrames(unknown.filter(isExcused), tree);
  yield* reportUnknownNames(
    unknown.filter((use) => !isExcused(use)),
    tree,
  );
}

const findUnknownNames = narrowed((document, scope) => {
  const users = new Set(scope.references.map(({ holder }) => holder).concat(scope.objectsOf('SkinWeights')));
  const unknown = [...users].flatMap((node) => unknownNamesIn(node, document));
  return unknown.sort((a, b) => a.start - b.start);
});

function unknownNamesIn(node: ObjectNode, document: XDocument): UnknownName[] {
  const { tree } = document;
  switch (node.piece.standard) {
    case undefined:
      return [];
    case 'Animation': {
      const target = !frameMovedBy(node, tree) && !hasTarget(node, tree) && intendedTarget(node, tree);
      if (!target) return [];
      const effects = fateOfDrop({ d3dx: DROPS_ANIMATION }, node, tree);
      return [useOf(target, { code: 'target-unknown', type: 'Frame', effects }, document)];
    }
    case 'SkinWeights': {
      const name = stringOf(node.piece, 'transformNodeName');
      const span = namesOf(tree).named('Frame', name).length === 0 && boneSpanOf(node);
      return span ? [{ code: 'bone-unknown', type: 'Frame', name, ...span, isRetypable: true }] : [];
    }
    case 'MeshMaterialList':
      return referencesIn(node)
        .filter((reference) => !namesOf(tree).resolve(reference, 'Material'))
        .map((reference) => useOf(reference, MATERIAL, document));
    default:
      return referencesIn(node)
        .filter((reference) => !firstMeantBy(reference, tree))
        .map((reference) => useOf(reference, ANYTHING, document));
  }
}

function useOf(reference: ReferenceNode, meaning: Meaning, document: XDocument): UnknownName {
  const { name, guid } = reference.piece;
  const effects = isMisnamed(reference) && isWrittenAsText(document) ? { d3dx: REFUSES } : meaning.effects;
  return {
    ...meaning,
    effects,
    name: name || `<${guid ?? ''}>`,
    ...nameSpanOf(reference),
    isRetypable: name !== '',
  };
}

/** Games keep a model in one file and each of its motions in another. */
function noteAbsentFrames(uses: readonly UnknownName[], tree: Tree): Diagnostic[] {
  if (uses.length === 0) return [];
  const frames = amounts.frames(new Set(uses.map(({ name }) => name)).size);
  const message = t(
    'This file has no Frame, but names {0}, starting with {1}. It only plays together with a file that has them.',
    frames,
    quoted(uses[0].name),
  );
  const found = diagnostic('frames-absent', uses[0], message);
  if (!uses.some(({ code }) => code === 'target-unknown')) return [found];
  const effects: Effects = { d3dx: REFUSES, assimp: objectsOf(tree, 'Mesh').length === 0 ? REFUSES : undefined };
  return [affecting(found, effects)];
}
