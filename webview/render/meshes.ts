import { Group } from 'three';
import { skinVertices } from '../../core/animation/skin';
import { NO_FRAME } from '../../core/scene/scene';
import type { TextureStore } from '../texture-store';
import { ghostLook, normalsLook, wireframeLook } from './guides';
import { MeshLayer } from './mesh-layer';
import { type Placement, Placements } from './placements';
import type { ViewOptions } from './saved-view';
import type { Sight } from './sight';
import { SurfaceLook } from './surface';
import { Watch } from './watch';

/** Draws the meshes of a scene, in all the ways that are switched on. */
export class Meshes {
  readonly group = new Group();
  private readonly posed = new Placements();
  private readonly resting = new Placements();
  private readonly looks: readonly SurfaceLook[];
  private readonly surfaces: MeshLayer;
  private readonly cpuSurfaces: MeshLayer;
  private readonly ghost = new MeshLayer(this.resting, ghostLook(this.resting));
  private readonly wireframe = new MeshLayer(this.posed, wireframeLook(this.posed));
  private readonly normals = new MeshLayer(this.posed, normalsLook(this.posed));
  private readonly watches = {
    meshes: new Watch(),
    layers: new Watch(),
    pose: new Watch(),
    ghost: new Watch(),
    marks: new Watch(),
  };

  constructor(private readonly textures: TextureStore) {
    this.looks = [new SurfaceLook(this.posed, textures, 'gpu'), new SurfaceLook(this.posed, textures, 'cpu')];
    [this.surfaces, this.cpuSurfaces] = this.looks.map((look) => new MeshLayer(this.posed, look));
    this.group.add(this.surfaces.group, this.cpuSurfaces.group);
    for (const [i, { group }] of [this.ghost, this.wireframe, this.normals].entries()) {
      group.renderOrder = 1 + i;
      this.group.add(group);
    }
  }

  update({ pose, poseVersion, ghost, toStage, choices, selected, options }: Sight): void {
    const { watches, posed, resting } = this;
    if (watches.meshes.seesChange(pose.scene, ghost)) {
      posed.setMeshes(pose.scene.meshes);
      resting.setMeshes(ghost?.scene.meshes ?? []);
    }
    if (watches.layers.seesChange(posed.all, options, this.textures.version)) this.fillLayers(options);
    for (const look of this.looks) look.marked = choices.mark?.materials;
    if (watches.pose.seesChange(posed.all, poseVersion, toStage, options.skinsOnCpu)) {
      posed.setPose(pose, toStage);
      this.skinOnCpu();
    }
    if (watches.ghost.seesChange(resting.all, toStage) && ghost) resting.setPose(ghost, toStage);
    if (watches.marks.seesChange(posed.all, choices.version, options.showsWeights)) {
      posed.setMarks(choices, options.showsWeights ? selected : NO_FRAME);
      resting.setMarks(choices, NO_FRAME);
    }
  }

  /** Frees the GPU's copies of the tables. */
  release(): void {
    this.posed.release();
    this.resting.release();
  }

  private fillLayers(options: ViewOptions): void {
    const { all } = this.posed;
    const isOnCpu = ({ mesh }: Placement): boolean => options.skinsOnCpu && mesh.skin !== undefined;
    for (const look of this.looks) look.dress(options);
    this.surfaces.show(all.filter((placement) => !isOnCpu(placement)));
    this.cpuSurfaces.show(all.filter(isOnCpu));
    this.ghost.show(this.resting.all);
    this.wireframe.show(options.showsWireframe ? all : []);
    this.normals.show(options.showsNormals ? all : []);
  }

  private skinOnCpu(): void {
    for (const [{ mesh, matrices }, drawn] of this.cpuSurfaces.shown) {
      const { position, normal } = drawn.geometry.attributes;
      const out = { positions: position.array as Float32Array, normals: normal.array as Float32Array };
      if (mesh.skin) skinVertices(out, mesh.geometry, mesh.skin, matrices);
      position.needsUpdate = normal.needsUpdate = true;
    }
  }
}
