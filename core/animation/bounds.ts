import { IDENTITY, MATRIX_SIZE, transformed } from '../math/matrix';
import type { PlacedMesh, Scene } from '../scene/scene';
import { paletteLength, writePalette } from './palette';
import type { Pose } from './pose';

export interface Bounds {
  readonly min: readonly number[];
  readonly max: readonly number[];
}

/** Instances multiply vertices. Past this many in a scene, the box around a mesh stands in for its copies. */
const MOST_COPIED_VERTICES = 20_000_000;

/** The box around the posed vertices of all faces; none if there are no faces. */
export function boundsOf(scene: Scene, pose: Pose): Bounds | undefined {
  const box = new Box();
  const copied = scene.meshes.reduce((sum, { mesh, holders }) => sum + mesh.vertexCount * (holders.length - 1), 0);
  for (const placed of scene.meshes) addMesh(box, placed, pose, copied > MOST_COPIED_VERTICES);
  return box.bounds;
}

/** The box around the origins of the frames. */
export function frameBoundsOf({ world }: Pose): Bounds | undefined {
  const box = new Box();
  for (let at = 0; at < world.length; at += MATRIX_SIZE) box.add(world, at, 0, 0, 0);
  return box.bounds;
}

function addMesh(box: Box, placed: PlacedMesh, pose: Pose, isRough: boolean): void {
  const palette = new Float64Array(paletteLength(placed) * MATRIX_SIZE);
  writePalette(palette, placed, pose);
  const unskinned = addSkinnedVertices(box, placed, palette);
  const points = isRough && placed.holders.length > 1 ? cornersAround(unskinned) : unskinned;
  for (let at = placed.boneFrames.length * MATRIX_SIZE; at < palette.length; at += MATRIX_SIZE) {
    box.addAll(palette, at, points);
  }
}

/** Gives the positions that no bone moves. */
function addSkinnedVertices(box: Box, { mesh }: PlacedMesh, palette: Float64Array): ArrayLike<number> {
  const { positions, sourceVertices } = mesh.geometry;
  if (!mesh.skin) return positions;
  const { starts, influenceBones, influenceWeights } = mesh.skin;
  const unskinned: number[] = [];
  for (let vertex = 0; vertex < sourceVertices.length; vertex++) {
    const source = sourceVertices[vertex];
    const x = positions[vertex * 3];
    const y = positions[vertex * 3 + 1];
    const z = positions[vertex * 3 + 2];
    if (starts[source] === starts[source + 1]) {
      unskinned.push(x, y, z);
      continue;
    }
    for (let axis = 0; axis < 3; axis++) {
      let value = 0;
      for (let influence = starts[source]; influence < starts[source + 1]; influence++) {
        value +=
          transformed(palette, influenceBones[influence] * MATRIX_SIZE, axis, x, y, z) * influenceWeights[influence];
      }
      box.reach(axis, value);
    }
  }
  return unskinned;
}

function cornersAround(points: ArrayLike<number>): number[] {
  const box = new Box();
  box.addAll(IDENTITY, 0, points);
  if (!box.bounds) return [];
  const ends = [box.bounds.min, box.bounds.max];
  return ends.flatMap(([x]) => ends.flatMap(([, y]) => ends.flatMap(([, , z]) => [x, y, z])));
}

class Box {
  private readonly min = [Infinity, Infinity, Infinity];
  private readonly max = [-Infinity, -Infinity, -Infinity];

  get bounds(): Bounds | undefined {
    const { min, max } = this;
    return min.every((low, axis) => low <= max[axis]) ? { min, max } : undefined;
  }

  /** Adds a point, transformed by the matrix at `at`. */
  add(matrices: Float64Array, at: number, x: number, y: number, z: number): void {
    for (let axis = 0; axis < 3; axis++) this.reach(axis, transformed(matrices, at, axis, x, y, z));
  }

  reach(axis: number, value: number): void {
    if (!Number.isFinite(value)) return;
    if (value < this.min[axis]) this.min[axis] = value;
    if (value > this.max[axis]) this.max[axis] = value;
  }

  addAll(matrices: Float64Array, at: number, points: ArrayLike<number>): void {
    for (let i = 0; i < points.length; i += 3) this.add(matrices, at, points[i], points[i + 1], points[i + 2]);
  }
}
