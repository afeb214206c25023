import type { GLTF, Material as GltfMaterial, vec3 } from '@gltf-transform/core';
import { cached } from '../memo';
import { isBlackByMistake, isInvisible } from '../scene/mesh/hidden-materials';
import type { Geometry, Material, MaterialGroup, Mesh } from '../scene/scene';
import { linear } from './color';
import type { Output } from './output';
import type { EmbeddedTexture } from './textures';

type VertexColors = 'none' | 'opaque' | 'translucent';

/** From this alpha on, the preview draws a surface as solid. */
const SOLID = 0.99;
const WHITE = [1, 1, 1] as const;

/** Direct3D's materials, read as glTF's: never metal, and as rough as their highlight is wide. */
export class Materials {
  /** By content, as exporters write the same material again for every mesh. */
  private readonly created = new Map<string, GltfMaterial>();

  constructor(
    private readonly output: Output,
    private readonly textures: ReadonlyMap<Material, EmbeddedTexture | undefined>,
  ) {}

  hasTexture(material: Material): boolean {
    return this.textures.get(material) !== undefined;
  }

  of({ geometry, materials }: Mesh, group: MaterialGroup): GltfMaterial {
    const material = materials[group.material];
    const colors = vertexColorsOf(geometry, group);
    const key = JSON.stringify([material, colors, this.textures.get(material)?.name]);
    return cached(this.created, key, () => this.create(material, colors));
  }

  private create(material: Material, colors: VertexColors): GltfMaterial {
    const { document, notes } = this.output;
    const isBlack = colors === 'none' && isBlackByMistake(material);
    if (isBlack) notes.add('blackMaterials', material.name);
    if (isInvisible(material)) notes.add('invisibleMaterials', material.name);
    if (material.sphereMap) notes.add('sphereMaps', material.sphereMap.texture);

    // Vertex colours take the place of the diffuse colour in Direct3D, while glTF multiplies the two.
    const diffuse = isBlack || colors !== 'none' ? WHITE : material.diffuse;
    const emissive = material.emissive.map(linear) as vec3;
    // Direct3D clamps the sum of the two, so a surface never gets brighter than its texture.
    const base = diffuse.map((channel, i) => Math.min(linear(channel), 1 - emissive[i])) as vec3;
    const alpha = isInvisible(material) ? 1 : material.alpha;
    const image = this.textures.get(material);
    const alphaMode: GLTF.MaterialAlphaMode | undefined =
      alpha < SOLID || colors === 'translucent' ? 'BLEND' : image?.alphaMode;
    return document
      .createMaterial(material.name)
      .setBaseColorFactor([...base, alpha])
      .setBaseColorTexture(image?.texture ?? null)
      .setEmissiveFactor(emissive)
      .setEmissiveTexture(image && Math.max(...emissive) > 0 ? image.texture : null)
      .setMetallicFactor(0)
      .setRoughnessFactor(roughnessOf(material))
      .setAlphaMode(alphaMode ?? 'OPAQUE');
  }
}

/** Blinn's power n gives about the highlight of the microfacet width √(2 / (n + 2)), which is roughness squared. */
function roughnessOf({ power, specular }: Material): number {
  const strength = Math.min(Math.max(...specular), 1);
  return 1 - strength * (1 - (2 / (power + 2)) ** 0.25);
}

function vertexColorsOf({ colors, indices }: Geometry, { start, count }: MaterialGroup): VertexColors {
  if (!colors) return 'none';
  const isTranslucent = indices.subarray(start, start + count).some((vertex) => colors[vertex * 4 + 3] < SOLID);
  return isTranslucent ? 'translucent' : 'opaque';
}
