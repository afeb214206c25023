// Looks at an export as others do: with the Khronos validator, and through three's loader and animation player.
import { validateBytes } from 'gltf-validator';
import { AnimationMixer, LoopOnce, Matrix4, type Mesh, type Object3D, type SkinnedMesh, Texture, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { bindMix } from '../../../core/animation/binding';
import { parseMix } from '../../../core/animation/mix';
import { paletteLength, writePalette } from '../../../core/animation/palette';
import { Pose } from '../../../core/animation/pose';
import { lengthOf } from '../../../core/animation/time';
import { readText, type XDocument } from '../../../core/format/document';
import { exportGlb, type GlbOptions } from '../../../core/gltf/export';
import { sceneOf } from '../../../core/scene/build';
import { HEADER } from '../../models';

/** Uneven, so that they fall between keys. */
const SHARES = [0, 0.137, 0.419, 0.683, 0.951, 1];

export const documentFrom = (...parts: string[]) => readText(HEADER + parts.join(''));

export async function exported(document: XDocument, options: Partial<GlbOptions> = {}) {
  const { bytes, notes } = await exportGlb(document, { loadTexture: async () => 'It is not there.', ...options });
  const length = new DataView(bytes.buffer).getUint32(12, true);
  const json = JSON.parse(new TextDecoder().decode(bytes.subarray(20, 20 + length)));
  const { issues } = await validateBytes(bytes, { maxIssues: 0 });
  const errors = issues.messages.filter(({ severity }) => severity === 0).map((each) => `${each.code} ${each.pointer}`);
  return { bytes, notes, json, errors };
}

export function load(bytes: Uint8Array) {
  const withoutImages = () => ({ name: 'no images', loadTexture: async () => new Texture() });
  return new GLTFLoader().register(withoutImages).parseAsync(bytes.slice().buffer, '');
}

/** How far three's vertices get from ours, at rest and at several times of every set, as a share of the model's size. */
export async function greatestDifference(document: XDocument, bytes: Uint8Array, options: Partial<GlbOptions> = {}) {
  const { links = [], ticksPerSecond } = options;
  const scene = sceneOf(document);
  const linked = links.map((link) => sceneOf(link.document));
  const mixLinks = links.map(({ file, scale, retarget }) => ({ file, scale, retarget }));
  const bind = (states: object[]) =>
    bindMix(scene, parseMix({ ticksPerSecond, links: mixLinks, states }), { links: linked, guessesRates: true });

  const gltf = await load(bytes);
  const meshes: Mesh[] = [];
  gltf.scene.traverse((object) => void ('isMesh' in object && meshes.push(object as Mesh)));
  const areTurnedOver = meshes.map(isMirrored);
  const differenceTo = (pose: Pose) => {
    gltf.scene.updateMatrixWorld(true);
    const theirs = meshes.map((mesh, i) => theirCorners(mesh, areTurnedOver[i]));
    return differenceOf(ourParts(pose), theirs);
  };

  let greatest = differenceTo(new Pose(scene).update());
  const { entries } = bind([]).library;
  const sets = [...entries.keys()].filter((set) => bind([{ set }]).states[0].tracks.length > 0);
  if (sets.length !== gltf.animations.length) return Infinity;
  const mixer = new AnimationMixer(gltf.scene);
  for (const [i, set] of sets.entries()) {
    const clip = gltf.animations[i];
    const length = lengthOf(entries[set]);
    if (Math.abs(clip.duration - length) > length * 1e-6) return Infinity;
    for (const share of SHARES) {
      const action = mixer.stopAllAction().clipAction(clip).setLoop(LoopOnce, 1).play();
      action.clampWhenFinished = true;
      mixer.setTime(clip.duration * share);
      const pose = new Pose(scene).update(bind([{ set, time: length * share, loop: false }]));
      greatest = Math.max(greatest, differenceTo(pose));
    }
  }
  return greatest;
}

function isMirrored(object: Object3D | null): boolean {
  return object !== null && [...object.scale].some((factor) => factor < 0) !== isMirrored(object.parent);
}

/** The corners of each material group of each instance, mirrored in z and anticlockwise from the front. */
function ourParts(pose: Pose): Vector3[][] {
  return pose.scene.meshes.flatMap((placed) => {
    const { geometry, skin } = placed.mesh;
    const palette = new Float64Array(paletteLength(placed) * 16);
    writePalette(palette, placed, pose);
    const by = (entry: number, vertex: number) => moved(palette, entry * 16, geometry.positions, vertex * 3);
    return placed.holders.flatMap((_, instance) => {
      const points = Array.from(geometry.sourceVertices, (source, vertex) => {
        const [start, end] = skin ? skin.starts.subarray(source) : [0, 0];
        const point = start === end ? by(placed.boneFrames.length + instance, vertex) : new Vector3();
        for (let at = start; skin && at < end; at++) {
          point.addScaledVector(by(skin.influenceBones[at], vertex), skin.influenceWeights[at]);
        }
        return point.setZ(-point.z);
      });
      return geometry.groups.map(({ start, count }) =>
        turnedOver(Array.from(geometry.indices.subarray(start, start + count), (vertex) => points[vertex])),
      );
    });
  });
}

function moved(matrices: ArrayLike<number>, at: number, points: ArrayLike<number>, from: number) {
  const matrix = new Matrix4().fromArray(matrices, at);
  matrix.elements[3] = matrix.elements[7] = matrix.elements[11] = 0;
  matrix.elements[15] = 1;
  return new Vector3().fromArray(points, from).applyMatrix4(matrix);
}

function theirCorners(mesh: Mesh, isTurnedOver: boolean): Vector3[] {
  const { attributes, index } = mesh.geometry;
  const points = Array.from({ length: attributes.position.count }, (_, vertex) =>
    'joints_1' in attributes
      ? skinnedByAll(mesh as SkinnedMesh, vertex)
      : mesh.getVertexPosition(vertex, new Vector3()).applyMatrix4(mesh.matrixWorld),
  );
  const corners = Array.from(index?.array ?? [], (vertex) => points[vertex]);
  return isTurnedOver ? turnedOver(corners) : corners;
}

/** three skins with the first four influences, scaled up to sum to 1, and leaves the others in the attributes. */
function skinnedByAll(mesh: SkinnedMesh, vertex: number): Vector3 {
  const { attributes } = mesh.geometry;
  const { bones, boneInverses } = mesh.skeleton;
  const point = new Vector3();
  let shareOfFirstFour = 1;
  for (let set = 1; `joints_${set}` in attributes; set++) {
    for (let i = 0; i < 4; i++) {
      const joint = attributes[`joints_${set}`].getComponent(vertex, i);
      const weight = attributes[`weights_${set}`].getComponent(vertex, i);
      const position = new Vector3().fromBufferAttribute(attributes.position, vertex);
      point.addScaledVector(position.applyMatrix4(boneInverses[joint]).applyMatrix4(bones[joint].matrixWorld), weight);
      shareOfFirstFour -= weight;
    }
  }
  return point.addScaledVector(mesh.getVertexPosition(vertex, new Vector3()), shareOfFirstFour);
}

function turnedOver(corners: Vector3[]): Vector3[] {
  return corners.map((_, at) => corners[at + [0, 1, -1][at % 3]]);
}

/** Each part, on either side, is held against its nearest on the other. */
function differenceOf(ours: Vector3[][], theirs: Vector3[][]): number {
  const size = ours.flat().reduce((most, point) => Math.max(most, point.length()), 1);
  const distance = (a: Vector3[], b: Vector3[]) =>
    a.length === b.length ? a.reduce((most, point, at) => Math.max(most, point.distanceTo(b[at])), 0) : Infinity;
  const farthest = (parts: Vector3[][], others: Vector3[][]) =>
    Math.max(0, ...parts.map((part) => Math.min(...others.map((other) => distance(part, other)))));
  return Math.max(farthest(ours, theirs), farthest(theirs, ours)) / size;
}
