// Writes robot.x.

import * as x from '../x-text.mjs';
import { buildMesh } from './mesh.mjs';
import { danceMotion, motions } from './motions.mjs';
import { bonesOf, createSkeleton } from './skeleton.mjs';
import { sampleTracks } from './tracks.mjs';

export const TEXTURE_FILE = 'robot.png';

const MATERIAL = 'RobotPaint';

function frame(bone) {
  return x.object(
    `Frame ${bone.name}`,
    x.object('FrameTransformMatrix', x.matrix(bone.matrix)),
    bone.children.map(frame),
  );
}

function animation({ bone, rotations, translations }) {
  return x.object(
    'Animation',
    `{ ${bone} }`,
    x.animationKey(
      'rotation',
      rotations.map(([tick, quaternion]) => [tick, x.rotationValues(quaternion)]),
    ),
    x.animationKey(
      'translation',
      translations.map(([tick, position]) => [tick, position.toArray()]),
    ),
  );
}

function animationSet(motion) {
  return x.object(`AnimationSet ${motion.name}`, sampleTracks(motion).map(animation));
}

function skinHeader({ vertices, triangles }, bones) {
  const bonesOfFace = (corners) => new Set(corners.flatMap((index) => [...vertices[index].weights.keys()]));
  return x.object(
    'XSkinMeshHeader',
    `${Math.max(...vertices.map(({ weights }) => weights.size))}; // most bones on one vertex`,
    `${Math.max(...triangles.map((corners) => bonesOfFace(corners).size))}; // most bones on one face`,
    `${bones.length}; // bones`,
  );
}

function skinWeights({ vertices }, { name, matrixWorld }) {
  const indices = [...vertices.keys()].filter((index) => vertices[index].weights.has(name));
  const weights = indices.map((index) => x.float(vertices[index].weights.get(name)));
  return x.object(
    'SkinWeights',
    `"${name}";`,
    x.countedArray(indices, 20),
    x.array(weights, 20),
    x.matrix(matrixWorld.clone().invert()),
  );
}

function skinnedMesh(skeleton) {
  const mesh = buildMesh(skeleton);
  const bones = bonesOf(skeleton);
  const perVertex = (attribute) =>
    x.countedArray(mesh.vertices.map((vertex) => x.floatMembers([...vertex[attribute]])));
  const faces = x.countedArray(mesh.triangles.map(x.face));
  return x.object(
    'Mesh RobotMesh',
    perVertex('position'),
    faces,
    x.object('MeshNormals', perVertex('normal'), faces),
    x.object('MeshTextureCoords', perVertex('uv')),
    x.singleMaterialList(MATERIAL, mesh.triangles.length),
    skinHeader(mesh, bones),
    bones.map((bone) => skinWeights(mesh, bone)),
  );
}

export function robotModel() {
  const skeleton = createSkeleton();
  return x.file(
    [
      '// X1, a skinned robot: material, skeleton, animation sets, then the mesh.',
      '// It stands on y = 0 and faces -Z. robot.xmix.json blends two sets, each on its half of the body.',
    ],
    x.material(MATERIAL, { color: [1, 1, 1], power: 40, specular: 0.2 }, `TextureFilename { "${TEXTURE_FILE}"; }`),
    frame(skeleton),
    [
      "// Keys replace a frame's matrix, so even a bone that only turns needs a translation key.",
      '// A rotation key is: tick; 4; w,x,y,z of the conjugate quaternion.',
      x.ticksPerSecond(30),
    ],
    ...motions.map(animationSet),
    x.object('Frame Body', skinnedMesh(skeleton)),
  );
}

export function danceModel() {
  return x.file(
    [
      '// A dance for robot.x, kept in a file of its own as many games keep their clips.',
      '// It has no mesh. Its frames are matched with those of the model by name.',
    ],
    frame(createSkeleton()),
    x.ticksPerSecond(30),
    animationSet(danceMotion),
  );
}
