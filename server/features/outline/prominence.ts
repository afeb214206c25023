import type { StandardName } from '../../../core/format/standard-templates';
import type { ObjectNode } from '../../../core/format/tree';

/** Any other type comes after these. */
const TIERS: readonly (readonly (StandardName | undefined)[])[] = [
  ['Frame', 'Mesh', 'PatchMesh', 'PatchMesh9', 'Material', 'AnimationSet', 'CompressedAnimationSet'],
  ['Animation', 'MeshMaterialList', 'MeshNormals', 'MeshTextureCoords', 'SkinWeights'],
];

/** 0 for the objects that give a model its shape. Where an editor cannot take all, the highest are left out. */
export function tierOf({ piece }: ObjectNode): number {
  const tier = TIERS.findIndex((types) => types.includes(piece.standard));
  return tier < 0 ? TIERS.length : tier;
}

/** At most `limit` of the items, in their order. */
export function mostProminent<Item>(
  items: readonly Item[],
  limit: number,
  tier: (item: Item) => number,
): readonly Item[] {
  if (items.length <= limit) return items;
  const ranked = items.map((item, index) => ({ index, tier: tier(item) })).sort((a, b) => a.tier - b.tier);
  const kept = new Set(ranked.slice(0, limit).map(({ index }) => index));
  return items.filter((_, index) => kept.has(index));
}
