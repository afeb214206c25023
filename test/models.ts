// Small pieces of .x text to build test models from.
import { bindMix } from '../core/animation/binding';
import type { Mix } from '../core/animation/mix';
import { Pose } from '../core/animation/pose';
import { readText } from '../core/format/document';
import { sceneOf } from '../core/scene/build';
import type { Scene } from '../core/scene/scene';

export const HEADER = 'xof 0303txt 0032\n';
export const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
export const RED = [1, 0, 0, 1];
export const GREEN = [0, 1, 0, 1];
export const BLUE = [0, 0, 1, 1];

export const floats = (values: readonly number[]) => values.map((value) => value.toFixed(6)).join(',');
export const moved = (x: number, y: number, z: number) => [...IDENTITY.slice(0, 12), x, y, z, 1];
export const scaled = (x: number, y: number, z: number) => [x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0, 0, 0, 0, 1];

export function frame(name: string, matrix = IDENTITY, contents = '') {
  return `Frame ${name} {\nFrameTransformMatrix { ${floats(matrix)};; }\n${contents}}\n`;
}

/** Each row is a time and then the values. */
export function keys(type: number, ...rows: number[][]) {
  const lines = rows.map(([time, ...values]) => `${time};${values.length};${floats(values)};;`);
  return `AnimationKey {\n${type};\n${rows.length};\n${lines.join(',\n')};\n}\n`;
}

export function set(name: string, target: string, ...keyLists: string[]) {
  return `AnimationSet ${name} {\nAnimation {\n{ ${target} }\n${keyLists.join('')}}\n}\n`;
}

/** A square of side 1 around `centre` that faces -Z, where Direct3D's usual camera stands. */
export function square([x, y, z]: number[], rgba: number[], contents = '', order = '0,1,2,3') {
  const corners = [
    [x - 0.5, y - 0.5, z],
    [x - 0.5, y + 0.5, z],
    [x + 0.5, y + 0.5, z],
    [x + 0.5, y - 0.5, z],
  ];
  const material = `Material { ${floats(rgba)};; 0.0; 0.0;0.0;0.0;; 0.0;0.0;0.0;; }`;
  const vertices = corners.map((corner) => `${floats(corner)};`).join(',\n');
  return `Mesh {\n4;\n${vertices};\n1;\n4;${order};;\nMeshMaterialList { 1; 1; 0;; ${material} }\n${contents}}\n`;
}

/** For a `square` that shows the whole of its image. */
export const UVS = 'MeshTextureCoords { 4; 0.0;1.0;, 0.0;0.0;, 1.0;0.0;, 1.0;1.0;; }';

export function withTexture(mesh: string, name: string) {
  return mesh.replace('0.0;; }', `0.0;; TextureFilename { "${name}"; } }`);
}

/** All four corners of a `square` follow the bone. */
export function skinWeights(bone: string, weight: number, offset = IDENTITY) {
  return `SkinWeights { "${bone}"; 4; 0,1,2,3; ${floats([weight, weight, weight, weight])}; ${floats(offset)};; }\n`;
}

export const sceneFrom = (...parts: string[]) => sceneOf(readText(HEADER + parts.join('')));

/** The pose of a model that stands alone. */
export const poseOf = (scene: Scene, mix: Mix) => new Pose(scene).update(bindMix(scene, mix));
