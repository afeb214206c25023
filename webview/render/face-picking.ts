import { Ray, Vector3 } from 'three';
import type { Mesh } from '../../core/scene/scene';
import type { Point, Screen } from './joints';
import { PosedMesh } from './posed-mesh';
import type { Sight } from './sight';

/** A triangle, by its vertices as the file counts them. */
export interface Hit {
  readonly mesh: Mesh;
  readonly triangle: readonly number[];
}

/** Of two faces in one plane the later is drawn, so rounding must not decide between them. */
const SAME_DEPTH = 1e-6;

/** The nearest triangle that is drawn at a point of the screen, as the model is posed. */
export function triangleAt(point: Point, sight: Sight, screen: Screen): Hit | undefined {
  const ray = rayThrough(point, screen);
  const [a, b, c, met] = [0, 1, 2, 3].map(() => new Vector3());
  let hit: Hit | undefined;
  let nearest = Infinity;
  for (const placed of sight.pose.scene.meshes) {
    const { mesh } = placed;
    const { indices, positions, sourceVertices } = mesh.geometry;
    const posed = new PosedMesh(placed, sight);
    const staged = new Float64Array(positions.length);
    for (const instance of posed.instances) {
      for (let vertex = 0; vertex < sourceVertices.length; vertex++) {
        posed.place(a.fromArray(positions, vertex * 3), sourceVertices[vertex], instance).toArray(staged, vertex * 3);
      }
      for (let at = 0; at < indices.length; at += 3) {
        a.fromArray(staged, indices[at] * 3);
        b.fromArray(staged, indices[at + 1] * 3);
        c.fromArray(staged, indices[at + 2] * 3);
        // Direct3D's front is clockwise, and three's is not.
        if (!ray.intersectTriangle(c, b, a, !sight.options.showsBackFaces, met)) continue;
        const distance = met.distanceTo(ray.origin);
        const triangle = Array.from(indices.subarray(at, at + 3), (vertex) => sourceVertices[vertex]);
        if (distance > nearest + SAME_DEPTH || triangle.every((source) => posed.isHidden(source))) continue;
        nearest = distance;
        hit = { mesh, triangle };
      }
    }
  }
  return hit;
}

/** From the near plane, which in a straight view is behind the camera. */
function rayThrough({ x, y }: Point, { camera, width, height }: Screen): Ray {
  const [near, far] = [-1, 1].map((z) => new Vector3((2 * x) / width - 1, 1 - (2 * y) / height, z).unproject(camera));
  return new Ray(near, far.sub(near).normalize());
}
