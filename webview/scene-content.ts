import { Triangle } from 'three';
import { memo } from '../core/memo';
import type { Geometry, Material, Scene } from '../core/scene/scene';
import { imageNamesOf } from '../core/textures/picks';

/** Placeholder models, which games load only for their effect, have faces without an area. */
export function hasFaces({ meshes }: Scene): boolean {
  return meshes.some(({ mesh }) => hasArea(mesh.geometry));
}

const hasArea = memo(({ indices, positions }: Geometry): boolean => {
  const triangle = new Triangle();
  const corners = [triangle.a, triangle.b, triangle.c];
  for (let at = 0; at < indices.length; at += 3) {
    for (const [i, corner] of corners.entries()) corner.fromArray(positions, indices[at + i] * 3);
    if (triangle.getArea() > 0) return true;
  }
  return false;
});

/** The materials that some face has, each once. */
export const materialsOf = memo((scene: Scene): readonly Material[] => [...imageNamesOf(scene).keys()]);
