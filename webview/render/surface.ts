import { BackSide, DoubleSide, type GeometryGroup, type IUniform, ShaderMaterial, Mesh as Triangles } from 'three';
import type { Geometry, Material, Mesh } from '../../core/scene/scene';
import type { TextureStore } from '../texture-store';
import { createBuffers, createSkinnedBuffers, PASSES } from './buffers';
import { type Coat, coatOf } from './coat';
import type { Drawn, Look } from './mesh-layer';
import type { Placements } from './placements';
import type { ViewOptions } from './saved-view';
import { FRAGMENT_SHADER, VERTEX_SHADER } from './shaders';

const SKIPPED = new ShaderMaterial({ visible: false });

const unset = (): IUniform<unknown> => ({ value: null });

/** Draws faces with their materials. */
export class SurfaceLook implements Look {
  marked: ReadonlySet<Material> | undefined;
  private readonly uniforms = {
    diffuse: unset(),
    hasVertexColors: unset(),
    emissive: unset(),
    specular: unset(),
    power: unset(),
    image: unset(),
    sphereImage: unset(),
    sphereMode: unset(),
    showsWeights: unset(),
    showsSharpPixels: unset(),
    isPale: unset(),
    isMarked: unset(),
  };
  /** One for each of `PASSES`. */
  private readonly passes: ShaderMaterial[];
  private readonly coats = new Map<Material, Coat>();

  constructor(
    placements: Placements,
    private readonly textures: TextureStore,
    private readonly skinner: 'gpu' | 'cpu',
  ) {
    const uniforms = { ...placements.uniforms, ...this.uniforms, isSkinnedOnCpu: { value: skinner === 'cpu' } };
    this.passes = PASSES.map((pass) => {
      const transparent = pass === 'translucent';
      return new ShaderMaterial({
        vertexShader: VERTEX_SHADER,
        fragmentShader: FRAGMENT_SHADER,
        uniforms: { ...uniforms, isTranslucentPass: { value: transparent } },
        transparent,
        depthWrite: !transparent,
        polygonOffsetFactor: 1,
        polygonOffsetUnits: 1,
      });
    });
  }

  /** Call this before the meshes are shown, and whenever an image has changed. */
  dress({ showsBackFaces, showsSharpPixels, showsWeights, showsWireframe }: ViewOptions): void {
    this.coats.clear();
    this.uniforms.showsWeights.value = showsWeights;
    this.uniforms.showsSharpPixels.value = showsSharpPixels;
    this.uniforms.isPale.value = showsWireframe;
    for (const pass of this.passes) {
      // Direct3D's front faces are clockwise on the screen, whatever the transforms; three calls that the back side.
      pass.side = showsBackFaces ? DoubleSide : BackSide;
      pass.polygonOffset = showsWireframe;
    }
  }

  create(geometry: Geometry): Drawn {
    return new Triangles(this.skinner === 'cpu' ? createSkinnedBuffers(geometry) : createBuffers(geometry), SKIPPED);
  }

  materialOf({ geometry, materials }: Mesh): ShaderMaterial[] {
    const [solid, translucent] = this.passes;
    return geometry.groups.flatMap(({ material }) => [
      solid,
      geometry.colors || this.coat(materials[material]).isTranslucent ? translucent : SKIPPED,
    ]);
  }

  prepare({ geometry, materials }: Mesh, { materialIndex = 0 }: GeometryGroup): void {
    const { uniforms } = this;
    const material = materials[geometry.groups[Math.floor(materialIndex / PASSES.length)].material];
    const coat = this.coat(material);
    uniforms.isMarked.value = this.marked?.has(material) ?? false;
    uniforms.diffuse.value = coat.diffuse;
    uniforms.hasVertexColors.value = geometry.colors !== undefined;
    uniforms.emissive.value = material.emissive;
    uniforms.specular.value = material.specular;
    uniforms.power.value = material.power;
    uniforms.image.value = coat.image;
    uniforms.sphereImage.value = coat.sphereImage;
    uniforms.sphereMode.value = coat.sphereMode;
  }

  private coat(material: Material): Coat {
    let coat = this.coats.get(material);
    if (!coat) this.coats.set(material, (coat = coatOf(material, this.textures)));
    return coat;
  }
}
