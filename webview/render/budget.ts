// A few hundred bytes of nested references make a million frames. Only so much of a scene is drawn.
import type { BoundMix } from '../../core/animation/binding';
import { t } from '../../core/l10n';
import type { PlacedMesh, Scene } from '../../core/scene/scene';
import { allOf } from '../../core/wording';

export interface Budget {
  readonly frames: number;
  readonly meshes: number;
  /** Bones and instances. */
  readonly paletteEntries: number;
  /** The instances after each mesh's first, which the size of the file does not limit. Each may fill the screen. */
  readonly copies: number;
  readonly copiedTriangles: number;
  /** The vertices and influences of one skin. */
  readonly tableCells: number;
}

export const BUDGET: Omit<Budget, 'tableCells'> = {
  frames: 100_000,
  meshes: 30_000,
  paletteEntries: 200_000,
  copies: 5000,
  copiedTriangles: 10_000_000,
};

/** References that have run away put their copies on top of each other, and the error should not wait for them. */
const RUNAWAY_COPIES = 100;

export interface Affordable {
  readonly scene: Scene;
  /** A sentence about what is left out. */
  readonly omission: string | undefined;
}

/** As much of a scene as the budget allows, from its start. Frames keep their indexes. */
export function affordable(scene: Scene, budget: Budget): Affordable {
  const frames = scene.frames.slice(0, budget.frames);
  const copies = frames.length < scene.frames.length ? Math.min(budget.copies, RUNAWAY_COPIES) : budget.copies;
  const meshes = affordableMeshes(scene.meshes, { ...budget, copies });
  const losses = [
    loss(frames.length, scene.frames.length, (kept, all) => t('{0} of its {1} frames', kept, all)),
    loss(instancesOf(meshes), instancesOf(scene.meshes), (kept, all) => t('{0} of its {1} meshes', kept, all)),
  ].flat();
  if (losses.length === 0) return { scene, omission: undefined };
  const omission = t('This model is too large to draw in full. Showing {0}.', allOf(losses));
  return { scene: { ...scene, frames, meshes }, omission };
}

/** The mix without what it does to frames that a scene has lost. It still follows the clock. */
export function withinFrames(bound: BoundMix, { frames }: Scene): BoundMix {
  const isKept = ({ frame }: { frame: number }): boolean => frame < frames.length;
  const states = bound.states.map((each) => ({ ...each, tracks: each.tracks.filter(isKept) }));
  return { ...bound, states, manual: bound.manual.filter(isKept) };
}

function affordableMeshes(meshes: readonly PlacedMesh[], budget: Budget): PlacedMesh[] {
  const isKept = (frame: number): boolean => frame < budget.frames;
  const kept: PlacedMesh[] = [];
  let { paletteEntries, copies, copiedTriangles } = budget;
  for (const { mesh, boneFrames, holders } of meshes) {
    if (kept.length === budget.meshes) break;
    const cells = mesh.skin ? mesh.skin.starts.length + mesh.skin.influenceBones.length : 0;
    const triangles = Math.max(1, mesh.geometry.indices.length / 3);
    const room = Math.min(paletteEntries - boneFrames.length, 1 + copies, 1 + Math.floor(copiedTriangles / triangles));
    const keptHolders = holders.filter(isKept).slice(0, Math.max(0, room));
    if (keptHolders.length === 0 || cells > budget.tableCells || !boneFrames.every(isKept)) continue;
    paletteEntries -= boneFrames.length + keptHolders.length;
    copies -= keptHolders.length - 1;
    copiedTriangles -= (keptHolders.length - 1) * triangles;
    kept.push({ mesh, boneFrames, holders: keptHolders });
  }
  return kept;
}

function instancesOf(meshes: readonly PlacedMesh[]): number {
  return meshes.reduce((sum, { holders }) => sum + holders.length, 0);
}

function loss(kept: number, all: number, describe: (kept: string, all: string) => string): string[] {
  return kept < all ? [describe(kept.toLocaleString('en'), all.toLocaleString('en'))] : [];
}
