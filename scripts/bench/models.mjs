// Models of any size. `characters` has the build of a game's animated figure: 2.5 MB each, nine tenths of it keys.
const HEADER = 'xof 0303txt 0032\n';
const BONES = 36;
const SETS = 4;
const KEYS = 93;
const TICKS_PER_KEY = 160;
const VERTICES = 4400;

export const CHARACTER_MB = 2.5;

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const floats = (values, separator = ',') => values.map((value) => value.toFixed(6)).join(separator);
const counted = (rows) => `${rows.length};\n   ${rows.join(',\n   ')};`;
/** Looks like noise to a processor, and is the same in every run. */
const noise = (seed) => (Math.sin(seed * 12.9898) * 43758.5453) % 1;

const matrix = (seed) => `${floats([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, noise(seed), noise(seed + 0.5), 0, 1])};;`;
const vectors = (count, size, scale) =>
  counted(
    times(
      count,
      (row) =>
        `${floats(
          times(size, (axis) => noise(row * size + axis) * scale),
          ';',
        )};`,
    ),
  );
const faces = (count) => counted(times(count - 2, (face) => `3;${face},${face + 1},${face + 2};`));
const frame = (name, seed, contents = '') =>
  `Frame ${name} {\n FrameTransformMatrix {\n  ${matrix(seed)}\n }\n${contents}}\n`;

function skin(bones) {
  const weights = bones.map((bone, index) => {
    const vertices = times(VERTICES, (vertex) => vertex).filter((vertex) => vertex % bones.length === index);
    const shares = floats(
      vertices.map(() => 1),
      ',\n   ',
    );
    return ` SkinWeights {\n  "${bone}";\n  ${counted(vertices)}\n  ${shares};\n  ${matrix(index)}\n }\n`;
  });
  return ` XSkinMeshHeader { 1; 3; ${bones.length}; }\n${weights.join('')}`;
}

function keys(type, valuesAt) {
  const rows = times(KEYS, (key) => `${key * TICKS_PER_KEY};${valuesAt(key).length};${floats(valuesAt(key))};;`);
  return `  AnimationKey {\n   ${type};\n   ${counted(rows)}\n  }\n`;
}

function animation(bone, seed) {
  const turn = (key) => {
    const values = times(4, (axis) => noise(seed + axis) + noise(seed + key * 4 + axis) / 20);
    return values.map((value) => value / Math.hypot(...values));
  };
  const place = (key) => times(3, (axis) => noise(seed + key * 3 + axis) * 50);
  return ` Animation {\n${keys(0, turn)}${keys(1, () => [1, 1, 1])}${keys(2, place)}  { ${bone} }\n }\n`;
}

function character(number) {
  const bones = times(BONES, (bone) => `Figure${number}_Bone${bone}`);
  const limbs = times(BONES / 6, (limb) =>
    bones.slice(limb * 6, limb * 6 + 6).reduceRight((inner, name, joint) => frame(name, joint, inner), ''),
  );
  const normals = ` MeshNormals {\n${vectors(VERTICES, 3, 1)}\n${faces(VERTICES)}\n }\n`;
  const uvs = ` MeshTextureCoords {\n${vectors(VERTICES, 2, 1)}\n }\n`;
  const mesh = `Mesh {\n${vectors(VERTICES, 3, 200)}\n${faces(VERTICES)}\n${normals}${uvs}${skin(bones)}}\n`;
  const sets = times(SETS, (set) => {
    const animations = bones.map((bone, index) => animation(bone, set * BONES + index));
    return `AnimationSet Figure${number}_Set${set} {\n${animations.join('')}}\n`;
  });
  return frame(`Figure${number}`, 0, limbs.join('') + mesh) + sets.join('');
}

export function characters(megabytes) {
  const one = character(0);
  return HEADER + times(Math.round(megabytes / CHARACTER_MB), (n) => one.replaceAll('Figure0', `Figure${n}`)).join('');
}

export function giantMesh(megabytes) {
  const vertices = Math.round(megabytes * 15_500);
  return `${HEADER}Mesh {\n${vectors(vertices, 3, 200)}\n${faces(vertices)}\n}\n`;
}

/** From 8,000 frames to 320,000, which is just within the limit on parts. They take fewer megabytes than asked. */
export function manyFrames(megabytes) {
  const branch = (n) =>
    frame(`Branch_of_the_tree_${n}`, n, times(9, (leaf) => frame(`Leaf_of_the_tree_${n}_${leaf}`, leaf)).join(''));
  return HEADER + times(megabytes * 320, branch).join('');
}

/** Every block of keys has a wrong count and a bad number, and every target is misspelt. */
export function fullOfErrors(megabytes) {
  return characters(megabytes)
    .replaceAll(`   ${KEYS};\n`, `   ${KEYS + 1};\n`)
    .replace(/(\n {3}320;\d;)/g, '$1x')
    .replaceAll('{ Figure', '{ Fihure');
}
