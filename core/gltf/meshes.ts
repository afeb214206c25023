import type { Mesh as GltfMesh } from '@gltf-transform/core';
import { cached } from '../memo';
import { type Mesh, NO_FRAME, type PlacedMesh, type Scene, type Vector3 } from '../scene/scene';
import type { Materials } from './materials';
import type { Nodes } from './nodes';
import type { Output } from './output';
import { addSkin, type Rig, rigOf } from './skins';
import { anchorOf, type Attributes, indicesOf, vertexAttributes } from './vertices';

export function addMeshes(output: Output, scene: Scene, nodes: Nodes, materials: Materials): void {
  for (const placed of scene.meshes) {
    const { mesh, holders } = placed;
    const name = mesh.piece.name || (holders[0] >= 0 ? scene.frames[holders[0]].name : '');
    if (mesh.geometry.indices.length === 0) output.notes.add('emptyMeshes', name);
    else if (holders.length > 0) new MeshWriter(output, nodes, materials, placed, name).addInstances();
  }
}

class MeshWriter {
  private readonly mesh: Mesh;
  private readonly anchor: Vector3 | undefined;
  private readonly attributes: Attributes;

  constructor(
    private readonly output: Output,
    private readonly nodes: Nodes,
    private readonly materials: Materials,
    private readonly placed: PlacedMesh,
    private readonly name: string,
  ) {
    const { geometry, materials: own } = (this.mesh = placed.mesh);
    const needsUvs = geometry.groups.some(({ material }) => materials.hasTexture(own[material]));
    this.anchor = anchorOf(geometry);
    this.attributes = vertexAttributes(output, geometry, this.anchor !== undefined, needsUvs);
  }

  addInstances(): void {
    const rig = rigOf(this.output, this.placed, this.name);
    if (rig) this.addSkinned(rig);
    else this.addRigid();
  }

  private addRigid(): void {
    const { nodes, anchor } = this;
    const byMirroring = new Map<boolean, GltfMesh>();
    for (const holder of this.placed.holders) {
      const isMirrored = holder !== NO_FRAME && nodes.frames[holder].isMirroredInWorld;
      const mesh = cached(byMirroring, isMirrored, () => this.createMesh(this.attributes, isMirrored));
      nodes.addRigidMesh(holder, this.name, anchor).setMesh(mesh);
    }
  }

  private addSkinned(rig: Rig): void {
    const { output, nodes, placed } = this;
    const mesh = this.createMesh({ ...this.attributes, ...rig.attributes }, false);
    // Where bones move every vertex, all instances are in the same place.
    for (const holder of rig.followsHolder ? placed.holders : placed.holders.slice(0, 1)) {
      addSkin(output, nodes, rig, { name: this.name, holder, anchor: this.anchor }).setMesh(mesh);
    }
  }

  private createMesh(attributes: Attributes, isMirrored: boolean): GltfMesh {
    const { output, materials, mesh } = this;
    const created = output.document.createMesh(this.name);
    output.reserveParts(mesh.geometry.groups.length);
    for (const group of mesh.geometry.groups) {
      const primitive = output.document
        .createPrimitive()
        .setIndices(indicesOf(output, mesh.geometry, group, isMirrored))
        .setMaterial(materials.of(mesh, group));
      for (const [semantic, accessor] of Object.entries(attributes)) primitive.setAttribute(semantic, accessor);
      created.addPrimitive(primitive);
    }
    return created;
  }
}
