import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readBytes } from '../../../core/format/bytes';
import { ExportError } from '../../../core/gltf/export';
import { frame, IDENTITY, keys, moved, RED, scaled, set, skinWeights, square } from '../../models';
import { documentFrom, exported, greatestDifference, load } from './loaded';

const RATE = 'AnimTicksPerSecond { 10; }\n';
const SHEARED = [2, 0.5, 0, 0, 0.7, 1, 0.2, 0, -0.4, 0.3, 3, 0, 1, 2, 3, 1];
const TURNED = [0, 0, -2, 0, 0, 2, 0, 0, 2, 0, 0, 0, 1, 2, 3, 1];
const tile = (contents = '') => square([1, 2, 3], RED, contents);
const spin = keys(0, [0, 1, 0, 0, 0], [10, 0.8, 0.2, 0.4, 0.4], [20, 0.1, 0.7, 0.1, 0.7]);
const slide = keys(2, [0, 0, 0, 0], [20, 1, 2, 3]);
const sample = (name: string) => readBytes(fs.readFileSync(`samples/${name}`));

/** Exports, and expects a valid file that three poses as we do. */
async function faithful(document, options = {}) {
  const result = await exported(document, options);
  expect(result.errors).toEqual([]);
  expect(await greatestDifference(document, result.bytes, options)).toBeLessThan(1e-4);
  return result;
}

const namesOf = (list) => list.map(({ name }) => name);

describe('the samples', () => {
  it.each(fs.readdirSync('samples').filter((name) => name.endsWith('.x')))('%s', async (name) => {
    await faithful(sample(name));
  });

  it('are told apart by the comparison', async () => {
    const { bytes } = await exported(sample('rotation-keys.x'));
    expect(await greatestDifference(sample('scale-keys.x'), bytes)).toBeGreaterThan(0.01);
  });
});

describe('frames and meshes', () => {
  it('are mirrored in z', async () => {
    const { json, notes } = await faithful(documentFrom(frame('A', moved(1, 2, 3), tile())));
    expect(json.nodes).toEqual([{ name: 'A', translation: [1, 2, -3], mesh: 0 }]);
    expect(json.accessors[json.meshes[0].primitives[0].attributes.POSITION].min).toEqual([0.5, 1.5, -3]);
    expect(notes).toEqual([]);
  });

  it('face the same way as before, which is now +z', async () => {
    const { scene } = await load((await exported(documentFrom(tile()))).bytes);
    const { geometry } = scene.children[0];
    expect(geometry.attributes.normal.getZ(0)).toBe(1);
    geometry.computeVertexNormals();
    expect(geometry.attributes.normal.getZ(0)).toBe(1);
  });

  it('share one mesh among instances, and turn it over for those that are mirrored', async () => {
    const copies = [moved(5, 0, 0), TURNED, scaled(1, -1, 1)].map((matrix, i) => frame(`Copy${i}`, matrix, '{ Part }'));
    const { json } = await faithful(documentFrom(frame('Part', IDENTITY, tile()), ...copies));
    expect(json.nodes.flatMap(({ mesh }) => mesh ?? [])).toEqual([0, 0, 0, 1]);
  });

  it('keep several meshes of one frame', async () => {
    const { json } = await faithful(documentFrom(frame('A', TURNED, tile() + square([0, 0, 0], RED))));
    expect(json.meshes).toHaveLength(2);
  });

  it.each([
    ['shear', SHEARED],
    ['mirrored shear', SHEARED.map((value, at) => (at < 3 ? -value : value))],
    ['shear that flattens', [1, 1, 0, 0, 2, 2, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1]],
  ])('hold %s as two nodes, which keys replace', async (_, matrix) => {
    const model = documentFrom(frame('A', matrix, frame('B', TURNED, tile())), RATE, set('Spin', 'A', spin));
    const { json, notes } = await faithful(model);
    expect(namesOf(json.nodes)).toEqual(['A_shear', 'A', 'B']);
    expect(notes[0]).toMatch(/no shear.*"A"/);
  });

  it('may be flattened', async () => {
    await faithful(documentFrom(frame('A', scaled(0, 2, 1), tile()), frame('B', scaled(0, 0, 0), tile())));
  });

  it('keep their shape far from the origin', async () => {
    const { json } = await faithful(documentFrom(square([1e9, 0, 0], RED)));
    expect(json.nodes[0].translation).toEqual([1e9, 0, 0]);
    expect(json.accessors[json.meshes[0].primitives[0].attributes.POSITION].max[0]).toBe(0.5);
  });

  it('report what is left out, in one sentence for each kind', async () => {
    const empty = [1, 2, 3, 4, 5, 6, 7].map((i) => `Mesh M${i} { 0;; 0;; }`);
    const { notes, errors } = await exported(documentFrom(frame('A', IDENTITY.with(3, 0.5)), ...empty));
    expect(errors).toEqual([]);
    expect(notes).toEqual([
      expect.stringMatching(/perspective.*"A"/),
      expect.stringMatching(/no faces.*"M5".* 2 more/),
    ]);
  });

  it('are needed', async () => {
    await expect(exported(documentFrom())).rejects.toThrow(ExportError);
    await expect(exported(documentFrom(set('Spin', 'A', spin)))).rejects.toThrow('only holds animation');
  });
});

describe('skins', () => {
  const bones = frame('A', TURNED, frame('B', moved(0, 1, 0)));
  const dance = RATE + set('Spin', 'A', spin) + set('Slide', 'B', slide);
  const skinned = (...weights: string[]) => frame('Body', moved(7, 8, 9), tile(weights.join('')));

  it('ignore the frame that holds them', async () => {
    const model = documentFrom(bones, skinned(skinWeights('A', 0.2, SHEARED), skinWeights('B', 0.4, TURNED)), dance);
    const { json, notes } = await faithful(model);
    expect(json.skins[0].joints).toEqual([0, 1]);
    expect(notes).toEqual([]);
  });

  it('keep all influences, the strongest first, under a common root', async () => {
    const numbers = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    const frames = numbers.map((i) => frame(`B${i}`, moved(i, i * i, 0)));
    const weights = numbers.map((i) => skinWeights(`B${i}`, i));
    const { bytes, json, notes } = await faithful(
      documentFrom(...frames, skinned(...weights), RATE, set('S', 'B1', spin)),
    );
    expect(json.meshes[0].primitives[0].attributes).toHaveProperty('WEIGHTS_2');
    expect(json.nodes[json.scenes[0].nodes[0]].name).toBe('Root');
    expect(notes).toEqual([expect.stringContaining('more than four bones')]);
    const { geometry } = (await load(bytes)).scene.getObjectByProperty('type', 'SkinnedMesh');
    expect([0, 1, 2, 3].map((i) => geometry.attributes.skinIndex.getComponent(0, i))).toEqual([8, 7, 6, 5]);
  });

  it('let vertices without weights follow each frame that holds the mesh', async () => {
    const half = `SkinWeights { "B"; 2; 0,1; 1.0,1.0; ${TURNED.join()};; }`;
    const holders = frame('One', moved(4, 0, 0), '{ Cloth }') + frame('A', TURNED, `{ Cloth } ${frame('B')}`);
    const { json } = await faithful(documentFrom(tile(half).replace('Mesh', 'Mesh Cloth'), holders, dance));
    expect(json.skins).toHaveLength(3);
    expect(json.meshes).toHaveLength(1);
  });

  it('may name a bone twice, with the same offset or another', async () => {
    const weights = [skinWeights('B', 0.2), skinWeights('B', 0.3), skinWeights('B', 0.5, TURNED)];
    const { json } = await faithful(documentFrom(bones, skinned(...weights), dance));
    expect(namesOf(json.skins[0].joints.map((node) => json.nodes[node]))).toEqual(['B', 'B_joint']);
  });

  it('are dropped where no bone has a frame', async () => {
    const { json, notes } = await faithful(documentFrom(skinned(skinWeights('Lost', 1))));
    expect(json.skins).toBeUndefined();
    expect(notes).toEqual([expect.stringMatching(/name no frame.*"Lost"/)]);
  });

  it('lose negative weights, and say so', async () => {
    const { errors, notes } = await exported(
      documentFrom(bones, skinned(skinWeights('A', 1.5), skinWeights('B', -0.5))),
    );
    expect(errors).toEqual([]);
    expect(notes).toEqual([expect.stringMatching(/negative.*"Body"/)]);
  });
});

describe('sets', () => {
  const body = frame('A', TURNED, tile());

  it.each([
    ['a component without keys, which is the identity', spin],
    ['one key', keys(2, [5, 1, 2, 3])],
    ['keys out of order', keys(2, [20, 1, 0, 0], [0, 0, 1, 0], [10, 0, 0, 1])],
    [
      'jumps',
      keys(2, [0, 9, 9, 9], [0, 0, 0, 0], [10, 1, 0, 0], [10, 7, 7, 7], [10, 0, 5, 0], [20, 0, 0, 1], [20, 4, 4, 4]),
    ],
    ['times that 32 bits cannot tell apart', keys(2, [0, 0, 0, 0], [4e9, 1, 0, 0], [4e9 + 1, 1, 0, 0])],
    ['quaternions that change sign', keys(0, [0, 1, 0, 0, 0], [10, -0.8, -0.6, 0, 0], [20, 0.6, 0.8, 0, 0])],
    ['half turns', keys(0, [0, 0.6, 0.8, 0, 0], [10, -0.8, 0.6, 0, 0], [20, -0.6, -0.8, 0, 0])],
    ['quaternions that are not of unit length', keys(0, [0, 0, 0, 0, 0], [10, 3, 4, 0, 0])],
    ['matrix keys', keys(4, [0, ...TURNED], [10, ...scaled(1, 2, 3)])],
  ])('play %s', async (_, written) => {
    const { notes } = await faithful(documentFrom(body, RATE, set('S', 'A', written)));
    expect(notes).toEqual([]);
  });

  it('report keys that shear or change the mirroring', async () => {
    const sets = set('Skew', 'A', keys(4, [0, ...SHEARED])) + set('Flip', 'A', keys(1, [0, 1, 1, -1]));
    const { notes } = await faithful(documentFrom(body, RATE, sets));
    expect(notes).toEqual([expect.stringMatching(/shear.*"Skew"/), expect.stringMatching(/mirroring.*"A"/)]);
  });

  it.each([
    ['the rate of the file', RATE, 20, {}, 2],
    ["Direct3D's default", '', 9600, {}, 2],
    ['25 ticks a second for frame numbers', '', 50, {}, 2],
    ['a rate that is asked for', RATE, 20, { ticksPerSecond: 40 }, 0.5],
  ])('play at %s', async (_, rate, ticks, options, seconds) => {
    const model = documentFrom(body, rate, set('S', 'A', keys(2, [0, 0, 0, 0], [ticks, 1, 1, 1])));
    const { bytes, notes } = await faithful(model, options);
    expect((await load(bytes)).animations[0].duration).toBe(seconds);
    expect(notes).toHaveLength(ticks === 50 ? 1 : 0);
  });

  it('keep their length when the longest track has no frame, and are left out when none has', async () => {
    const long = `AnimationSet Long { Animation { { A } ${spin} } Animation { { Gone } ${keys(2, [50, 0, 0, 0])} } }`;
    const { json, notes } = await faithful(documentFrom(body, RATE, long, set('Idle', 'Gone', spin)));
    expect(namesOf(json.animations)).toEqual(['Long']);
    expect(notes).toEqual([expect.stringMatching(/no frames.*"Gone"/), expect.stringMatching(/no frame.*"Idle"/)]);
  });

  it.each([{}, { scale: 0.5 }, { retarget: true }, { scale: 2, retarget: true }])(
    'are linked with %j',
    async (link) => {
      const grow = keys(1, [0, 1, 1, 1], [20, 2, 3, 4]);
      const rest = frame('A', [0, 3, 0, 0, -3, 0, 0, 0, 0, 0, 3, 0, 4, 5, 6, 1]);
      const document = documentFrom(rest, RATE, set('All', 'A', spin, slide, grow), set('Spin', 'A', spin));
      const { json } = await faithful(documentFrom(body), { links: [{ file: 'moves.x', document, ...link }] });
      expect(namesOf(json.animations)).toEqual(['All', 'Spin']);
    },
  );

  it('each get a name of their own', async () => {
    const document = documentFrom(RATE, set('Take', 'A', spin));
    const model = documentFrom(body, RATE, set('Take', 'A', spin), set('Take', 'A', slide), set('', 'A', spin));
    const { json } = await faithful(model, { links: [{ file: 'clips\\walk.x', document }] });
    expect(namesOf(json.animations)).toEqual(['Take', 'Take_2', 'Animation', 'walk']);
  });
});
