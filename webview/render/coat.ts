import { DataTexture, type Texture } from 'three';
import { isBlackByMistake, isInvisible } from '../../core/scene/mesh/hidden-materials';
import type { Material } from '../../core/scene/scene';
import type { TextureStore } from '../texture-store';
import { SphereMode } from './shaders';

const WHITE = plainTexture(0xff);
/** Stands in for an image that is missing or still on its way. */
const NEUTRAL = plainTexture(0xc8);

/** A material with its images, as the shader takes it. */
export interface Coat {
  readonly diffuse: readonly number[];
  readonly image: Texture;
  readonly sphereImage: Texture;
  readonly sphereMode: number;
  readonly isTranslucent: boolean;
}

export function coatOf(material: Material, textures: TextureStore): Coat {
  const alpha = isInvisible(material) ? 1 : material.alpha;
  const image = textures.get(textures.nameOf(material))?.image;
  const sphere = material.sphereMap && textures.get(material.sphereMap.texture)?.image;
  return {
    diffuse: [...(isBlackByMistake(material) ? [1, 1, 1] : material.diffuse), alpha],
    image: image?.texture ?? (material.texture === undefined ? WHITE : NEUTRAL),
    sphereImage: sphere?.texture ?? WHITE,
    sphereMode: SphereMode[sphere ? material.sphereMap.mode : 'none'],
    isTranslucent: alpha < 1 || image?.hasAlpha === true,
  };
}

function plainTexture(grey: number): Texture {
  const texture = new DataTexture(Uint8Array.of(grey, grey, grey, 0xff), 1, 1);
  texture.needsUpdate = true;
  return texture;
}
