import type { XDocument } from '../format/document';
import { t } from '../l10n';
import { sceneOf } from '../scene/build';
import { addAnimations } from './animations';
import { type ClipOptions, clipsOf } from './clips';
import { Materials } from './materials';
import { addMeshes } from './meshes';
import { Nodes } from './nodes';
import { ExportError, Output } from './output';
import { loadTextures, type TextureOptions } from './textures';

export type { LinkedModel } from './clips';
export { ExportError } from './output';

export type GlbOptions = ClipOptions & TextureOptions;

export interface Glb {
  readonly bytes: Uint8Array;
  /** Whole sentences about what was approximated or left out. */
  readonly notes: string[];
}

/** The model as binary glTF, as far as it can be read. Throws `ExportError` if it is empty or too large. */
export async function exportGlb(model: XDocument, options: GlbOptions): Promise<Glb> {
  const scene = sceneOf(model);
  if (scene.frames.length === 0 && scene.meshes.every(({ mesh }) => mesh.geometry.indices.length === 0)) {
    throw new ExportError(
      scene.sets.length > 0
        ? t('The file only holds animation. Export the model that it moves, with this file as a link.')
        : t('The model has no frames and no faces, so there is nothing to export.'),
    );
  }
  const output = new Output();
  const nodes = new Nodes(output, scene.frames);
  const materials = new Materials(output, await loadTextures(output, scene, options));
  addMeshes(output, scene, nodes, materials);
  addAnimations(output, clipsOf(model, options, output.notes), nodes);
  nodes.finish();
  return { bytes: await output.toBytes(), notes: output.notes.worded() };
}
