// How an object is called and described in the outline and among the symbols of the workspace.
import { SymbolKind } from 'vscode-languageserver';
import { referencesIn } from '../../../core/checks/objects';
import { numberOf, stringOf } from '../../../core/format/members';
import type { ObjectPiece } from '../../../core/format/piece';
import type { StandardName } from '../../../core/format/standard-templates';
import type { ObjectNode, Tree } from '../../../core/format/tree';
import { t, tn } from '../../../core/l10n';
import { InputsMemo } from '../../../core/memo';
import { KEY_TYPES } from '../../../core/scene/keys';
import { FRAME_NUMBER_RATE } from '../../../core/scene/likely-rate';
import { writtenTextureOf } from '../../../core/scene/mesh/texture-names';
import { namesOf } from '../../../core/scene/names';
import { printable } from '../../../core/wording';
import { labelOf } from '../hover/key-types';
import { approximate } from '../hover/markdown';
import { setOf } from '../hover/set';

const LONGEST_LABEL = 200;

/** Only kinds from the first version of the protocol, which every editor knows. */
const KINDS: Partial<Record<StandardName, SymbolKind>> = {
  Frame: SymbolKind.Class,
  Mesh: SymbolKind.Field,
  PatchMesh: SymbolKind.Field,
  PatchMesh9: SymbolKind.Field,
  Material: SymbolKind.Constant,
  TextureFilename: SymbolKind.File,
  AnimationSet: SymbolKind.Function,
  CompressedAnimationSet: SymbolKind.Function,
  Animation: SymbolKind.Method,
  AnimationKey: SymbolKind.Array,
};

export function kindOf({ standard }: ObjectPiece): SymbolKind {
  return (standard && KINDS[standard]) ?? SymbolKind.Property;
}

/** Text from a file, fit for a list. Editors refuse a blank name. */
export function asLabel(text: string): string {
  return printable(text.slice(0, LONGEST_LABEL)).trim() || t('(no name)');
}

interface Entry {
  readonly name: string;
  readonly detail: string;
}

const entries = new InputsMemo<Entry>();

/** Wording thousands of entries after each keystroke would be felt, so they are kept with what they were made from. */
export function entryOf(node: ObjectNode, tree: Tree): Entry {
  const { piece } = node;
  if (piece.standard === 'Material' || piece.standard?.endsWith('AnimationSet')) return wordedEntryOf(node, tree);
  const keys = piece.standard === 'Animation' ? namesOf(tree).partsOf(node, 'AnimationKey') : [];
  return entries.get(piece, [subjectOf(node), ...keys.map((each) => each.piece)], () => wordedEntryOf(node, tree));
}

function wordedEntryOf(node: ObjectNode, tree: Tree): Entry {
  const { type, name, standard } = node.piece;
  const subject = subjectOf(node);
  const facts = factsOf(node, tree).filter(Boolean);
  // The facts about a set or a mesh say what it is.
  const needsType = (name || subject) && (facts.length === 0 || standard === 'SkinWeights');
  const detail = [needsType && type, name && subject !== name && subject, ...facts].filter(Boolean).join(' · ');
  return { name: asLabel(name || subject || type), detail: detail && asLabel(detail) };
}

/** The frame that an object is about. It stands in for a name, which such objects seldom have. */
function subjectOf(node: ObjectNode): string {
  if (node.piece.standard === 'SkinWeights') return stringOf(node.piece, 'transformNodeName');
  return node.piece.standard === 'Animation' ? (referencesIn(node).at(0)?.piece.name ?? '') : '';
}

function factsOf(node: ObjectNode, tree: Tree): (string | undefined)[] {
  const { piece } = node;
  const count = (member: string): number => numberOf(piece, member) ?? 0;
  const vertices = (member: string): string => tn(count(member), '{0} vertex', '{0} vertices');
  switch (piece.standard) {
    case 'AnimationSet':
    case 'CompressedAnimationSet':
      return factsOfSet(node, tree);
    case 'Animation':
      return [
        namesOf(tree)
          .partsOf(node, 'AnimationKey')
          .flatMap((keys) => keyTypeLabelOf(keys.piece) ?? [])
          .join(', '),
      ];
    case 'AnimationKey':
      return [keyTypeLabelOf(piece), tn(count('nKeys'), '{0} key', '{0} keys')];
    case 'AnimTicksPerSecond':
      return [tn(count('AnimTicksPerSecond'), '{0} tick per second', '{0} ticks per second')];
    case 'Mesh':
      return [vertices('nVertices'), tn(count('nFaces'), '{0} face', '{0} faces')];
    case 'PatchMesh':
    case 'PatchMesh9':
      return [vertices('nVertices'), tn(count('nPatches'), '{0} patch', '{0} patches')];
    case 'MeshNormals':
      return [tn(count('nNormals'), '{0} normal', '{0} normals')];
    case 'MeshTextureCoords':
      return [vertices('nTextureCoords')];
    case 'MeshVertexColors':
      return [vertices('nVertexColors')];
    case 'SkinWeights':
      return [vertices('nWeights')];
    case 'XSkinMeshHeader':
      return [tn(count('nBones'), '{0} bone', '{0} bones')];
    case 'MeshMaterialList':
      return [tn(count('nMaterials'), '{0} material', '{0} materials')];
    case 'Material':
      return [writtenTextureOf(node)?.name];
    default:
      return [piece.values.strings.at(0)];
  }
}

function factsOfSet(node: ObjectNode, tree: Tree): string[] {
  const set = setOf(tree, node);
  const seconds = approximate(set.ticks / (set.isSlowedInPreview ? FRAME_NUMBER_RATE : set.ticksPerSecond));
  const shown = /^\d+$/.test(seconds) ? `${seconds}.0` : seconds;
  return [
    set.isSlowedInPreview ? t('~{0} s', shown) : t('{0} s', shown),
    tn(set.tracks.length, '{0} frame', '{0} frames'),
  ];
}

function keyTypeLabelOf(piece: ObjectPiece): string | undefined {
  const code = numberOf(piece, 'keyType');
  const type = KEY_TYPES.find((_, index) => index === code);
  return type && labelOf(type);
}
