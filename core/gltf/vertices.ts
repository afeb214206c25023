import type { Accessor } from '@gltf-transform/core';
import { clamp } from '../math/clamp';
import type { Geometry, MaterialGroup, Vector3 } from '../scene/scene';
import { linear } from './color';
import { finite } from './handedness';
import type { Output } from './output';

/** By glTF's names, such as POSITION. */
export type Attributes = Record<string, Accessor>;

/** A mesh that is this many times its size from its origin would lose three of the seven digits of its positions. */
const FAR = 1000;
/** The index 65535 itself is reserved. */
const MOST_VERTICES_FOR_16_BITS = 0xffff;

/** What the exported positions count from: the mesh's own origin, unless it is far from that. */
export function anchorOf({ origin, positions }: Geometry): Vector3 | undefined {
  const size = positions.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  return Math.max(...origin.map(Math.abs)) > size * FAR ? origin : undefined;
}

/** @param needsUvs A material with a texture must have them, even if the file gives none. */
export function vertexAttributes(
  output: Output,
  geometry: Geometry,
  isAnchored: boolean,
  needsUvs: boolean,
): Attributes {
  const { positions, normals, colors, sourceVertices } = geometry;
  const origin = isAnchored ? [0, 0, 0] : geometry.origin;
  const mirrored = positions.map((value, at) => finite(value + origin[at % 3]) * (at % 3 === 2 ? -1 : 1));
  const uvs = geometry.uvs?.map(finite) ?? (needsUvs ? new Float32Array(sourceVertices.length * 2) : undefined);
  const linearColors = colors?.map((value, at) => (at % 4 === 3 ? clamp(value, 0, 1) : linear(value)));
  return {
    POSITION: output.accessor('VEC3', mirrored),
    NORMAL: output.accessor('VEC3', mirroredNormals(normals)),
    ...(uvs && { TEXCOORD_0: output.accessor('VEC2', uvs) }),
    ...(linearColors && { COLOR_0: output.accessor('VEC4', linearColors) }),
  };
}

/**
 * Mirroring in z turns the triangles over, so their corners are reversed. Under a mirrored node they stay as they are:
 * glTF turns them over there by itself, which Direct3D does not.
 */
export function indicesOf(output: Output, geometry: Geometry, group: MaterialGroup, isMirrored: boolean): Accessor {
  const written = geometry.indices.subarray(group.start, group.start + group.count);
  const isSmall = geometry.sourceVertices.length <= MOST_VERTICES_FOR_16_BITS;
  const indices = isSmall ? new Uint16Array(written) : new Uint32Array(written);
  for (let at = 0; !isMirrored && at < indices.length; at += 3) {
    indices[at + 1] = written[at + 2];
    indices[at + 2] = written[at + 1];
  }
  return output.accessor('SCALAR', indices);
}

/** glTF wants a unit normal even for a face without area. */
function mirroredNormals(normals: Float32Array): Float32Array<ArrayBuffer> {
  const mirrored = new Float32Array(normals.length);
  for (let at = 0; at < normals.length; at += 3) {
    const length = Math.hypot(normals[at], normals[at + 1], normals[at + 2]);
    mirrored[at] = length > 0 ? normals[at] / length : 0;
    mirrored[at + 1] = length > 0 ? normals[at + 1] / length : 1;
    mirrored[at + 2] = length > 0 ? -normals[at + 2] / length : 0;
  }
  return mirrored;
}
