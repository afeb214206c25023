// The images that a user has chosen by hand, which the preview shows and an export embeds.
import { memo } from '../memo';
import type { Material, Scene } from '../scene/scene';

/** Files are named by their URIs. */
export interface TexturePick {
  readonly name: string;
  readonly image: string;
  /** The file that the search had found at the time, if any. */
  readonly replaces?: string;
}

/** A pick gives way to a file that has turned up since, as that is what a game will show. */
export function pickedImage(
  picks: readonly TexturePick[],
  name: string,
  found: string | undefined,
): string | undefined {
  const pick = picks.find((candidate) => candidate.name === name);
  return found === undefined || found === pick?.replaces ? pick?.image : undefined;
}

/** The materials that some face has, each once, with the name that its image goes by even if it names none. */
export const imageNamesOf = memo(({ meshes }: Scene): ReadonlyMap<Material, string> => {
  const used = new Set(
    meshes.flatMap(({ mesh }) => mesh.geometry.groups.map(({ material }) => mesh.materials[material])),
  );
  const nameless = new Map([...used].filter(({ name }) => !name).map((material, i) => [material, `#${i}`]));
  return new Map(
    Array.from(used, (material) => [
      material,
      material.texture ?? unnamedTexture(nameless.get(material) ?? material.name),
    ]),
  );
});

/** The texture name under which a material that names none is given the image that the user picks. */
export function unnamedTexture(material: string): string {
  return `<${material}>`;
}

export function isUnnamedTexture(name: string): boolean {
  return name.startsWith('<') && name.endsWith('>');
}
