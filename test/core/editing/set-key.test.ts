import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addSet, freeName } from '../../../core/editing/add-set';
import { keyValues, PARTS } from '../../../core/editing/keys';
import { Refusal } from '../../../core/editing/refusal';
import { type KeyRequest, setKey } from '../../../core/editing/set-key';
import { readText } from '../../../core/format/document';
import { editText } from '../../../core/format/span';
import { frame, HEADER, IDENTITY, keys, moved, set } from '../../models';
import { codesIn, expectNear, keyBlocks, poseAt, RATE, rotations, setsIn, styles, waving, yawed } from './editing';

const posed = (position = [0, 0, 0], rotation = [1, 0, 0, 0], scale = [1, 1, 1]) =>
  Float64Array.of(...position, ...rotation, ...scale);
const keyed = (text: string, request: Partial<KeyRequest>) =>
  editText(text, setKey(readText(text), { set: 0, frame: 0, tick: 5, transform: posed(), parts: [], ...request }));

test('the set gives the pose at that tick, without a new finding', () => {
  const property = fc.property(
    fc.tuple(keyBlocks, styles, fc.nat(50), fc.nat(1), rotations, fc.subarray([...PARTS])),
    ([blocks, style, tick, index, rotation, parts]) => {
      const text = style(waving(...blocks).replace(RATE, frame('Leg', moved(1, 2, 3)) + RATE));
      const transform = posed([1, -2, 3], rotation.toReversed(), [1, 2, 1]);
      const after = keyed(text, { frame: index, tick, transform, parts });
      expectNear(poseAt(after, tick).subarray(index * 16, index * 16 + 16), keyValues('matrix', transform), 1e-5);
      expect(codesIn(after)).toEqual([]);
    },
  );
  fc.assert(property, { seed: 6 });
});

test('a replaced key keeps its comments and the spelling of what stays', () => {
  const text = waving(
    'AnimationKey { 2; 2;\n 0; 3; 0.0, 1.00, 2.0;;, // up\n 5; 3; 0.0, // y\n 1.50, 2.0;;; # down\n}\n',
  );
  expect(keyed(text, { transform: posed([0, 1.5, -0.25]), parts: ['translation'] })).toBe(
    text.replace('2.0;;;', '-0.25;;;'),
  );
});

test('a new Animation is written as its neighbour is', () => {
  const animation = (name: string, ...blocks: string[]) => `\tAnimation\n\t{\n${blocks.join('')}\t\t{${name}}\n\t}\n`;
  const block = (type: number, ...rows: string[]) =>
    `\t\tAnimationKey\n\t\t{\n\t\t\t${type};\n\t\t\t${rows.length};\n${rows.map((row) => `\t\t\t${row}\n`).join('')}\t\t}\n`;
  const model = (...animations: string[]) =>
    `${HEADER}Frame Arm {} Frame Leg {}\nAnimationSet\n{\n${animations.join('')}}\n`.replaceAll('\n', '\r\n');
  const arm = animation('Arm', block(2, '0;3; 0.0000,-1.0000, 0.0000;;,', '9;3; 0.0000, 1.0000, 0.0000;;;'));
  const leg = animation(
    'Leg',
    block(0, '5;4; 1.0000, 0.0000, 0.0000, 0.0000;;;'),
    block(1, '5;3; 1.0000, 1.0000, 1.0000;;;'),
    block(2, '5;3;-1.0000, 0.123457,-3.0000;;;'),
  );
  expect(keyed(model(arm), { frame: 1, transform: posed([-1, 0.1234567, -3]) })).toBe(model(arm, leg));
});

test('matrix keys get a matrix key', () => {
  const text = waving(keys(4, [0, ...IDENTITY], [9, ...IDENTITY]));
  expect(keyed(text, { transform: posed([1, 2, 3]) })).toBe(
    waving(keys(4, [0, ...IDENTITY], [5, ...moved(1, 2, 3)], [9, ...IDENTITY])),
  );
});

test('an empty set and an empty Animation get all three parts', () => {
  for (const contents of ['', 'Animation { { Arm } }', '// none\n']) {
    const after = keyed(`${HEADER}${frame('Arm', moved(1, 0, 0))}${RATE}AnimationSet {${contents}}`, {});
    expect(Object.keys(setsIn(after)[0].tracks[0].channels)).toEqual(PARTS);
    expect(codesIn(after)).toEqual([]);
  }
});

test('an Animation with keys only at 0 is not put last, where Direct3D would lengthen the set', () => {
  const text = waving(keys(2, [0, 0, 0, 0], [9, 1, 1, 1])).replace(RATE, frame('Leg') + RATE);
  expect(setsIn(keyed(text, { frame: 1, tick: 0 }))[0].tracks.map(({ target }) => target)).toEqual(['Leg', 'Arm']);
});

test('a rotation takes the sign of its neighbours', () => {
  const text = waving(keys(0, [0, -1, 0, 0, 0], [9, -1, 0, 0, 0]));
  expect(keyed(text, { parts: ['rotation'] })).toContain('5;4;-1.000000,0.000000,0.000000,0.000000;;,');
});

test('a mirroring stays on the axis where the keys have it', () => {
  const text = waving(keys(0, [0, ...yawed(0)], [9, ...yawed(0)]), keys(1, [0, 1, -1, 1]));
  const after = keyed(text, { transform: posed([0, 0, 0], [0, 0, 0, 1], [-1, 1, 1]), parts: ['rotation'] });
  expectNear(poseAt(after, 2), poseAt(text, 2));
});

test('a file of animations alone takes the name of a frame', () => {
  const text = HEADER + set('Wave', 'Arm', keys(2, [0, 0, 0, 0]));
  expect(keyed(text, { frame: 'Arm', transform: posed([1, 2, 3]) })).toContain('5;3;1.000000,2.000000,3.000000;;;');
});

const STILL = keys(2, [0, 0, 0, 0]);

test.each([
  ['has an error', waving(STILL.replace('\n1;', '\n2;')), {}],
  ['out of order', waving(keys(2, [9, 0, 0, 0], [0, 0, 0, 0])), {}],
  ['compete', waving(STILL, keys(4, [0, ...IDENTITY])), {}],
  ['unpaired braces', `${waving(STILL)}}`, {}],
  ['has a name', `${HEADER}Frame {} AnimationSet {}`, {}],
  ['A later frame', `${HEADER}Frame A {} Frame A {} AnimationSet {}`, {}],
  ['comes after the set', `${HEADER}AnimationSet {} Frame A {}`, {}],
  ['hides the frame', `${HEADER}AnimationSet A {} Frame A {} AnimationSet {}`, { set: 1 }],
  ['another file', waving(STILL), { frame: 1 }],
  ['not have that set', waving(STILL), { set: -1 }],
  ['ticks run from 0', waving(STILL), { tick: -1 }],
  ['no file can hold', waving(STILL), { transform: posed([NaN, 0, 0]), parts: PARTS }],
  ['more than once', `${waving(STILL).replace('Animation {', 'Animation Own {')}AnimationSet Twin { { Own } }`, {}],
])('refuses with "%s"', (message, text, request) => {
  expect(() => keyed(text, request)).toThrow(Refusal);
  expect(() => keyed(text, request)).toThrow(message);
});

test('an added set keeps its duration, at the rate of the file where that can hold it', () => {
  const text = waving(keys(2, [0, 0, 0, 0], [10, 1, 0, 0]));
  const { tracks } = setsIn(text)[0];
  const added = (name: string, ticksPerSecond: number) =>
    setsIn(editText(text, addSet(readText(text), { name, ticksPerSecond, tracks })))[1];
  expect(added('Slow', 10)).toMatchObject({ name: 'Slow', ticks: 30, ticksPerSecond: 30 });
  expect(added('Odd', 7)).toMatchObject({ ticks: 10, ticksPerSecond: 7 });
  expect(() => added('Arm', 30)).toThrow('is taken');
  const names = ['Wave', 'my walk', 'float', '2nd', ''].map((stem) => freeName(readText(text), stem));
  expect(names).toEqual(['Wave_2', 'my_walk', 'Set_float', 'Set_2nd', 'Set_']);
});
