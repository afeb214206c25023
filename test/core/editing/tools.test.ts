import { expect, test } from 'vitest';
import { frame, HEADER, IDENTITY, keys, moved, set } from '../../models';
import { codesIn, expectNear, poseAt, RATE, setsIn, use, waving, yawed } from './editing';

const sliding = (...times: number[]) => keys(2, ...times.map((time) => [time, time, 0, 0]));
const timesIn = (text: string, index = 0) => [...setsIn(text)[index].tracks[0].channels.translation!.times];
const SHEARED = [1, 0, 0, 0, 0.5, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

test('a selection is deleted, and its comments stay', async () => {
  const block = 'AnimationKey { 2; 3;\n  0;3;0.0,0.0,0.0;;,\n‸  1;3;1.0,0.0,0.0;;, // one\n  2;3;2.0,0.0,0.0;;;\n‸}\n';
  expect((await use('deleteKey', waving(block))).text).toBe(
    waving('AnimationKey { 2; 1;\n  0;3;0.0,0.0,0.0;;;\n  // one\n}\n'),
  );
});

test('a cursor in the indentation means the key of its line', async () => {
  const text = waving(sliding(0, 1, 2).replace('\n1;3', '\n‸  1;3'));
  expect(timesIn((await use('deleteKey', text)).text)).toEqual([0, 2]);
});

test('a key goes half-way to the next, and says so if others are negated for it', async () => {
  const { text, note } = await use(
    'insertKey',
    waving(keys(0, [0, 1, 0, 0, 0], [10, -1, 0, 0, 0])).replace('0;4', '‸$&'),
  );
  expect(text).toBe(waving(keys(0, [0, 1, 0, 0, 0], [5, 1, 0, 0, 0], [10, 1, 0, 0, 0])));
  expect(note).toContain('negated');
});

test('degrees replace the rotation of a matrix, and leave the rest', async () => {
  const { text, defaults } = await use(
    'enterRotation',
    waving(keys(4, [0, ...moved(1, 2, 3)])).replace('0;16', '‸$&'),
    { degrees: '９０°、0、0' },
  );
  expect(defaults.degrees).toBe('0, 0, 0');
  expectNear(poseAt(text, 0), [0, 0, -1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 1, 2, 3, 1]);
});

test('the suggested degrees change nothing', async () => {
  const text = waving(keys(0, [0, ...yawed(33.3333)]));
  expect(await use('enterRotation', text.replace('0;4', '‸$&'))).toMatchObject({
    text,
    defaults: { degrees: '33.33, 0, 0' },
  });
});

test('matrix keys keep a jump, and the direction of half a turn', async () => {
  const text = waving(
    keys(0, [0, ...yawed(0)], [10, ...yawed(-179.9)]),
    keys(2, [0, 0, 0, 0], [20, 1, 0, 0], [20, 5, 0, 0]),
  );
  const converted = (await use('convertToMatrixKeys', text)).text;
  expect(timesIn(converted)).toEqual([0, 5, 10, 20, 20]);
  for (const tick of [3, 19, 20]) expectNear(poseAt(converted, tick), poseAt(text, tick));
});

test('keys on a straight line go, but not those that Direct3D needs for a wide turn', async () => {
  const text = waving(keys(0, [0, ...yawed(0)], [5, ...yawed(45)], [10, ...yawed(90)]), sliding(0, 1, 4, 10));
  expect(await use('removeRedundantKeys', text)).toMatchObject({
    text: text.replace(sliding(0, 1, 4, 10), sliding(0, 10)),
    note: 'Removed 2 of 7 keys.',
  });
});

test.each([['60'], ['2s'], ['2 秒'], ['x2'], ['2×'], ['200%']])('a length of %s', async (length) => {
  expect(timesIn((await use('retimeSet', waving(sliding(0, 10, 30)), { length })).text)).toEqual([0, 20, 60]);
});

test('rounded times are reported', async () => {
  const { note } = await use('retimeSet', waving(sliding(0, 5, 30)), { length: 'x0.5' });
  expect(note).toBe('1 key was rounded to a whole tick.');
});

test('a reversed set that starts at 1 keeps its length', async () => {
  expect(timesIn((await use('reverseSet', waving(sliding(1, 2, 24)))).text)).toEqual([1, 23, 24]);
});

test('a file with no rate, or with several, ends up with one', async () => {
  const text = waving(sliding(0, 25)).replace(RATE, '') + RATE + set('Second', 'Arm', sliding(0, 15));
  const changed = (await use('changeTickRate', text, { oldRate: '25', rate: '100' })).text;
  expect(setsIn(changed)).toMatchObject([
    { ticks: 100, ticksPerSecond: 100 },
    { ticks: 50, ticksPerSecond: 100 },
  ]);
  expect(codesIn(changed)).toEqual([]);
});

test('selected keys suggest the range, which keeps its options and its rate', async () => {
  const block = sliding(0, 10, 20, 30).replace(/10;3[^]*20;3/, '‸$&‸');
  const { text } = await use(
    'extractRange',
    `${waving('AnimationOptions { 1; 0; }\n', block)}AnimTicksPerSecond { 60; }`,
  );
  expect(setsIn(text)[1]).toMatchObject({ name: 'Wave_10_20', ticks: 20, ticksPerSecond: 60 });
  expect(text.match(/AnimationOptions \{\s+1;\s+0;/g)).toHaveLength(2);
});

test('a copy gets a free name, and says what it left out', async () => {
  const file = waving(sliding(0, 9)).replace(/\}\n$/, `Animation { { Tail }\n${sliding(0, 9)}} }`);
  const { text, note } = await use('copySetFromFile', waving(sliding(0, 1)), { file });
  expect(setsIn(text)[1]).toMatchObject({ name: 'Wave_2', ticks: 9, tracks: [{ target: 'Arm' }] });
  expect(note).toContain('left out: "Tail"');
});

test('a model without sets takes the rate of the copy', async () => {
  const { text } = await use('copySetFromFile', HEADER + frame('Arm'), { file: waving(sliding(0, 9)) });
  expect(setsIn(text)).toMatchObject([{ name: 'Wave', ticks: 9, ticksPerSecond: 30 }]);
});

test('a set with a Japanese name suggests one that can be read', async () => {
  const { defaults } = await use('extractRange', waving(sliding(0, 9)).replace('Wave', '歩く'));
  expect(defaults.name).toBe('Set_0_9');
});

test('a long zigzag keeps all its keys', async () => {
  const rows = Array.from({ length: 30_000 }, (_, time) => `${time};3;${time % 2}.0,0.0,0.0;;`);
  const { note } = await use('removeRedundantKeys', waving(`AnimationKey { 2; 30000; ${rows.join()}; }`));
  expect(note).toBe('No key is redundant here.');
});

test('a long straight run keeps only its ends', async () => {
  const times = Array.from({ length: 2000 }, (_, time) => time);
  const text = waving(keys(2, ...times.map((time) => [time, Math.abs(time - 7), 0, 0])));
  expect(timesIn((await use('removeRedundantKeys', text)).text)).toEqual([0, 7, 1999]);
});

test('a vast gap between two values is no obstacle', async () => {
  const text = waving(sliding(0, 1, 9).replace('0;3;', `0;3;${' '.repeat(300_000)}`));
  expect(timesIn((await use('reverseSet', text)).text)).toEqual([0, 8, 9]);
});

const SLIDING = waving(sliding(0, 1, 30));

test.each([
  ['deleteKey', 'one key at least', waving(sliding(0)).replace('0;3', '‸$&'), {}],
  ['deleteKey', 'on a key', SLIDING, {}],
  ['insertKey', 'has a key already', SLIDING.replace('0;3', '‸$&'), { tick: '30' }],
  ['enterRotation', 'a rotation key', SLIDING.replace('0;3', '‸$&'), {}],
  ['enterRotation', 'sheared', waving(keys(4, [0, ...SHEARED])).replace('0;16', '‸$&'), {}],
  ['convertToSeparateKeys', 'sheared at tick 7', waving(keys(4, [0, ...IDENTITY], [7, ...SHEARED])), {}],
  ['convertToMatrixKeys', 'changes its sign', waving(keys(1, [0, 1, 1, 1], [9, 1, -1, 1])), {}],
  ['retimeSet', 'would both fall on tick 0', SLIDING, { length: '10' }],
  ['retimeSet', 'ticks run from 0', SLIDING, { length: 'x1000000000' }],
  ['retimeSet', 'greater than 0', SLIDING, { length: '-2' }],
  ['reverseSet', 'single pose', waving(sliding(0)), {}],
  ['reverseSet', 'has an error', SLIDING.replace('30.000000', 'oops'), {}],
  ['closeLoop', 'no AnimationSet', HEADER, {}],
  ['changeTickRate', 'would both fall', SLIDING, { rate: '10' }],
  ['extractRange', 'from 0 to 30', SLIDING, { range: '20-31' }],
  ['extractRange', 'is taken', SLIDING, { name: 'Arm' }],
  ['copySetFromFile', 'none of the frames', HEADER + frame('Leg'), { file: SLIDING }],
  ['copySetFromFile', 'from that file', SLIDING, { file: 'A letter.' }],
] as const)('%s refuses with "%s"', async (tool, message, text, answers) => {
  await expect(use(tool, text, answers)).rejects.toThrow(message);
});

test('a conversion keeps the comments, but for the name of the old key type', async () => {
  const block = 'AnimationKey { // by hand\n2; // translation\n1;\n0;3;1.0,0.0,0.0;;;\n}\n';
  expect((await use('convertToMatrixKeys', waving(block))).text.match(/\/\/.*/g)).toEqual(['// by hand']);
});
