// Materials that exporters write by mistake, and that would leave nothing to see. They are shown all the same.
import type { Material } from '../scene';

const NEARLY_NOTHING = 0.01;

export function isInvisible({ alpha }: Material): boolean {
  return alpha < NEARLY_NOTHING;
}

/** Black is a colour like any other, but not under a texture, which it multiplies, or in a material of all zeros. */
export function isBlackByMistake(material: Material): boolean {
  const isBlack = Math.max(...material.diffuse, ...material.emissive) < NEARLY_NOTHING;
  return isBlack && (material.texture !== undefined || isInvisible(material));
}
