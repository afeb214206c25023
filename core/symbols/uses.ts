// Every place that names an object, bound as the scene binds it.
import { firstMeantBy } from '../checks/names/bindings';
import { referencesOf } from '../checks/names/uses';
import { objectsOf } from '../format/catalog';
import type { StandardName } from '../format/standard-templates';
import type { ObjectNode, ReferenceNode, Tree } from '../format/tree';
import { memo } from '../memo';
import { compressedSetOf } from '../scene/compressed-set';
import { MESH_TYPES } from '../scene/mesh/mesh';
import { namesOf } from '../scene/names';

interface Binding {
  /** As written; empty in a reference that has only a GUID. */
  readonly name: string;
  /** The object with the reference, the SkinWeights or the CompressedAnimationSet. */
  readonly holder: ObjectNode;
  /** None if the file does not have it. */
  readonly meant: ObjectNode | undefined;
}

export type Use = Binding &
  ({ readonly form: 'reference'; readonly node: ReferenceNode } | { readonly form: 'bone' | 'packed' });

const MESH_PARTS: StandardName[] = [
  'MeshMaterialList',
  'MeshNormals',
  'MeshTextureCoords',
  'MeshVertexColors',
  'DeclData',
  'FVFData',
  'SkinWeights',
  'Material',
];

/** What a reference is looked up as, by what holds it. */
const WANTED: Partial<Record<StandardName, StandardName[]>> = {
  Animation: ['AnimationKey', 'AnimationOptions'],
  AnimationSet: ['Animation'],
  MeshMaterialList: ['Material'],
  Mesh: MESH_PARTS,
  PatchMesh: MESH_PARTS,
  PatchMesh9: MESH_PARTS,
};

export const usesIn = memo((tree: Tree): readonly Use[] => {
  const framesNamed = (name: string): readonly ObjectNode[] => namesOf(tree).named('Frame', name);
  const references = referencesOf(tree).map(({ node, holder }): Use => {
    return { form: 'reference', node, name: node.piece.name, holder, meant: meantBy(node, holder, tree) };
  });
  // Of several frames with one name, a skin follows the first and keys move the last.
  const bones = objectsOf(tree, 'SkinWeights').flatMap((holder): Use[] => {
    const name = holder.piece.values.strings.at(0);
    return name ? [{ form: 'bone', name, holder, meant: framesNamed(name).at(0) }] : [];
  });
  const packed = objectsOf(tree, 'CompressedAnimationSet').flatMap((holder) => {
    const names = new Set(compressedSetOf(holder.piece).tracks.map(({ target }) => target));
    return Array.from(names, (name): Use => ({ form: 'packed', name, holder, meant: framesNamed(name).at(-1) }));
  });
  return [...references, ...bones, ...packed];
});

export function usesOf(object: ObjectNode, tree: Tree): Use[] {
  return usesIn(tree).filter(({ meant }) => meant === object);
}

/** The object that it is written in, and then those that refer to it. */
export function holdersOf(object: ObjectNode, tree: Tree): ObjectNode[] {
  const referrers = usesOf(object, tree).filter(({ form }) => form === 'reference');
  return [...(object.parent ? [object.parent] : []), ...referrers.map(({ holder }) => holder)];
}

/** The AnimationSet that plays an AnimationKey. Of several, one that it is written in, or else the first. */
export function setPlaying(keys: ObjectNode, tree: Tree): ObjectNode | undefined {
  const holderOf = (node: ObjectNode, type: StandardName): ObjectNode | undefined =>
    node.parent?.piece.standard === type
      ? node.parent
      : holdersOf(node, tree).find(({ piece }) => piece.standard === type);
  const animation = holderOf(keys, 'Animation');
  return animation && holderOf(animation, 'AnimationSet');
}

/** What the author meant or, if no object of a fitting type has the name, what Direct3D takes. */
export function meantBy(reference: ReferenceNode, holder: ObjectNode, tree: Tree): ObjectNode | undefined {
  const names = namesOf(tree);
  const { standard } = holder.piece;
  const target = standard === 'Animation' ? names.candidates('Frame', reference).at(-1) : undefined;
  const instance = standard === 'Frame' ? instanceMeantBy(reference, holder, tree) : undefined;
  const wanted = (standard && WANTED[standard]) ?? [];
  return target ?? instance ?? names.resolve(reference, ...wanted) ?? firstMeantBy(reference, tree);
}

/** A frame and its mesh often share a name. The first wins, unless that is the frame that asks. */
function instanceMeantBy(reference: ReferenceNode, frame: ObjectNode, tree: Tree): ObjectNode | undefined {
  const candidates = ['Frame' as const, ...MESH_TYPES].flatMap((type) => namesOf(tree).resolve(reference, type) ?? []);
  return candidates.sort((a, b) => a.start - b.start).find((node) => node !== frame);
}
