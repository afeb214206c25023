import type { XDocument } from '../format/document';
import { sceneOf } from '../scene/build';
import { writtenTextureNames } from '../scene/mesh/texture-names';
import type { Info } from './types';

export function infoOf(document: XDocument): Info {
  const { frames, meshes, sets } = sceneOf(document);
  return {
    frames: frames.length,
    meshes: meshes.length,
    vertices: meshes.reduce((sum, { mesh }) => sum + mesh.vertexCount, 0),
    triangles: meshes.reduce((sum, { mesh }) => sum + mesh.triangleCount, 0),
    sets: sets.map(({ name, ticks, ticksPerSecond }) => ({ name, ticks, ticksPerSecond })),
    textures: writtenTextureNames(document.tree),
  };
}
