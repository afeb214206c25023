import { amounts } from '../../core/amounts';
import { tn } from '../../core/l10n';
import { memo } from '../../core/memo';
import { NO_FRAME, type Scene } from '../../core/scene/scene';

/** The frames that a skin follows. */
export const bonesOf = memo(({ meshes }: Scene): ReadonlySet<number> => {
  return new Set(meshes.flatMap(({ boneFrames }) => boneFrames).filter((frame) => frame !== NO_FRAME));
});

/** The size of a model, in words. As in `xfile info`, a mesh counts once however many instances it has. */
export const countsOf = memo((scene: Scene): string => {
  const { meshes, frames } = scene;
  const vertices = meshes.reduce((sum, { mesh }) => sum + mesh.vertexCount, 0);
  const triangles = meshes.reduce((sum, { mesh }) => sum + mesh.triangleCount, 0);
  const counts = [
    amounts.vertices(vertices),
    tn(triangles, '{0} triangle', '{0} triangles'),
    tn(bonesOf(scene).size, '{0} bone', '{0} bones'),
    amounts.frames(frames.length),
  ];
  return counts.join(' · ').replace(/\d+/g, (digits) => Number(digits).toLocaleString('en'));
});
