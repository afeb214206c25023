import { Vector3 } from 'three';
import type { ObjectPiece } from '../../core/format/piece';
import { memo } from '../../core/memo';
import { isIndex, rowsOf } from '../../core/scene/mesh/arrays';
import { PosedMesh } from './posed-mesh';
import type { Sight } from './sight';
import { ink, type Pen, type Strokes } from './strokes';

/** Of what the text points at. No other part of the picture has it. */
export const MARK_COLOR = ink('#ffd21f');

const EDGE: Pen = { color: MARK_COLOR, startRadius: 1.2, endRadius: 1.2, outline: 1 };
const CORNER: Pen = { ...EDGE, startRadius: 2.5, endRadius: 2.5 };
const VERTEX: Pen = { ...EDGE, startRadius: 4.5, endRadius: 4.5, outline: 1.5 };
const MOST_POINTS = 20_000;

/** The geometry lacks the vertices that no face uses. */
const positionsOf = memo((mesh: ObjectPiece) => rowsOf(mesh, 'nVertices', 'vertices', [0, 0, 0]));

/** The marked vertex or face, in each instance of its mesh. */
export function drawOutline(strokes: Strokes, sight: Sight): void {
  const loops = loopsOf(sight);
  strokes.begin(loops.flat().length * 2);
  for (const loop of loops) {
    for (const [i, point] of loop.entries()) strokes.add(point, loop[(i + 1) % loop.length], EDGE);
    for (const point of loop) strokes.add(point, point, loop.length === 1 ? VERTEX : CORNER);
  }
}

function loopsOf(sight: Sight): Vector3[][] {
  const outline = sight.choices.mark?.outline;
  const placed = outline && sight.pose.scene.meshes.find(({ mesh }) => mesh === outline.mesh);
  if (!placed) return [];
  const { piece, geometry, vertexCount } = placed.mesh;
  const vertices = outline.vertices.filter((vertex) => isIndex(vertex, vertexCount)).slice(0, MOST_POINTS);
  const origin = new Vector3(...geometry.origin);
  const pointOf = (vertex: number): Vector3 => new Vector3().fromArray(positionsOf(piece), vertex * 3).sub(origin);
  const posed = new PosedMesh(placed, sight);
  return posed.instances
    .slice(0, MOST_POINTS / vertices.length)
    .map((instance) => vertices.map((vertex) => posed.place(pointOf(vertex), vertex, instance)));
}
