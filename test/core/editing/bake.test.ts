import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assemble } from '../../../core/animation/assemble';
import { bindMix } from '../../../core/animation/binding';
import { parseMix } from '../../../core/animation/mix';
import { Pose } from '../../../core/animation/pose';
import { bakeMix } from '../../../core/editing/bake';
import { readText } from '../../../core/format/document';
import { editText } from '../../../core/format/span';
import { sceneOf } from '../../../core/scene/build';
import { frame, HEADER, keys, moved, sceneFrom, set } from '../../models';
import { codesIn, expectNear, keyBlocks, poseAt, RATE, setsIn, waving } from './editing';

const slide = (ticks: number) => keys(2, [0, 0, 0, 0], [ticks, 1, 0, 0]);

function bake(text: string, json: object, other = sceneFrom()) {
  const mix = parseMix(json);
  const document = readText(text);
  const { scene, links } = assemble(sceneOf(document), mix, () => other);
  const options = { links, guessesRates: true };
  const after = editText(text, bakeMix(document, scene, mix, options));
  const mixAt = (seconds: number) => {
    const states = mix.states.map((state) => ({ ...state, time: seconds * state.speed }));
    return new Pose(scene).update(bindMix(scene, { ...mix, states }, options)).local;
  };
  return { after, baked: setsIn(after).at(-1)!, mixAt };
}

test('a baked set reproduces its mix at every tick, in every engine', () => {
  const state = fc.record({
    weight: fc.constantFrom(0.3, 1),
    speed: fc.constantFrom(1, 0.5, 2, -1),
    mask: fc.constantFrom(undefined, { frames: { Arm: 0.5 } }),
    base: fc.constantFrom(undefined, { time: 0.1 }),
  });
  const modes = fc.record({
    blend: fc.constantFrom('average', 'cumulative', 'normalized'),
    interpolation: fc.constantFrom('linear', 'spline'),
    manual: fc.constantFrom({}, { Leg: { position: [0, 7, 0] } }, { Arm: { scale: [2, 2, 2] } }),
  });
  const property = fc.property(keyBlocks, keyBlocks, state, state, modes, (own, linked, first, second, rest) => {
    const text = waving(...own).replace(RATE, frame('Leg', moved(1, 2, 3)) + RATE);
    const clip = sceneFrom('AnimTicksPerSecond { 24; }', set('Clip', 'Arm', ...linked));
    const states = [
      { set: 'Wave', ...first },
      { set: 'Clip', ...second },
    ];
    const { after, baked, mixAt } = bake(text, { ...rest, states, links: [{ file: 'clip.x', scale: 0.5 }] }, clip);
    expect(codesIn(after)).toEqual([]);
    for (let tick = 0; tick < baked.ticks; tick += 1 + (baked.ticks >> 4)) {
      const expected = mixAt(tick / 30 + 1e-8);
      for (const mode of ['spherical', 'direct3d']) expectNear(poseAt(after, tick, 1, mode), expected, 3e-3);
    }
  });
  fc.assert(property, { seed: 6, numRuns: 25 });
});

test('it lasts until the loops end together, and has only the keys that matter', () => {
  const text = waving(slide(20)).replace(RATE, frame('Leg') + RATE) + set('Baked', 'Leg', slide(30));
  const { baked } = bake(text, { blend: 'cumulative', states: [{ set: 0 }, { set: 1 }] });
  expect(baked).toMatchObject({ name: 'Baked_2', ticks: 60, ticksPerSecond: 30 });
  const [arm, leg] = baked.tracks.map(({ channels }) => channels);
  expect([...arm.translation!.times]).toEqual([0, 19, 20, 39, 40, 60]);
  expect([...leg.translation!.times]).toEqual([0, 29, 30, 60]);
  expect([...leg.rotation!.times]).toEqual([0, 60]);
});

test('at a fine rate, it finds the keys and the jumps between its samples', () => {
  const text =
    waving(keys(2, [0, 0, 0, 0], [1013, 5, 0, 0], [2400, 1, 0, 0])).replace('30;', '4800;') +
    set('Long', 'Arm', keys(1, [0, 1, 1, 1], [4800, 1, 1, 1]));
  const { baked } = bake(text, { blend: 'cumulative', states: [{ set: 0 }, { set: 1 }] });
  expect([...baked.tracks[0].channels.translation!.times]).toEqual([0, 1013, 2399, 2400, 3413, 4800]);
});

test('it starts at the beginning wherever the playhead is, and follows a range', () => {
  const { after, baked } = bake(waving(slide(30)), { states: [{ time: 0.7, range: [0.5, 1], speed: 0.5 }] });
  expect(baked.ticks).toBe(30);
  expectNear(poseAt(after, 0, 1), moved(0.5, 0, 0));
  expectNear(poseAt(after, 30, 1), moved(1, 0, 0));
});

test('keys that count in frames stay without a rate, and a model without sets gets that of its link', () => {
  const unrated = bake(waving(slide(20)).replace(RATE, ''), { states: [{ speed: 2 }] });
  expect(unrated.baked).toMatchObject({ ticks: 10, hasRate: false });
  const clip = sceneFrom('AnimTicksPerSecond { 60; }', set('Clip', 'Arm', slide(20)));
  const linked = bake(HEADER + frame('Arm'), { links: [{ file: 'clip.x' }], states: [{}] }, clip);
  expect(linked.baked).toMatchObject({ ticks: 20, ticksPerSecond: 60 });
});

test('the frames of attachments are left out', () => {
  const manual = { Blade: { position: [1, 1, 1] }, Arm: { position: [2, 0, 0] } };
  const mix = { attachments: [{ file: 'sword.x', frame: 'Arm' }], manual };
  const { baked } = bake(waving(slide(9)), mix, sceneFrom(frame('Blade')));
  expect(baked.tracks.map(({ target }) => target)).toEqual(['Arm']);
});

test.each([
  ['nothing to bake', { states: [{ enabled: false }] }],
  ['Missing', { states: [{}, { set: 'Missing' }] }],
  ['too long', { states: [{ speed: 1e-6 }] }],
])('refuses with "%s"', (message, mix) => {
  expect(() => bake(waving(slide(9)), mix)).toThrow(message);
});
