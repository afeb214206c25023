import { describe, expect, test } from 'vitest';
import { KEY_TOOLS } from '../../../core/editing/tools';
import { Cursor } from '../../../core/editing/tools/cursor';
import { readText } from '../../../core/format/document';
import { compressedSetWith } from '../../compressed-sets';
import { frame, HEADER } from '../../models';
import { codesIn, expectNear, poseAt, RATE, setsIn, use } from './editing';

const ARM = HEADER + frame('Arm');

/** The arm turns and slides, with keys at the start, half-way and at `end`. */
function compressed(rate: number, end: number) {
  const rotations = [0, 0.3, 0.6].map((y, i) => [(i * end) / 2, 0, y, 0, Math.sqrt(1 - y * y)]);
  const translations = [0, 5, 1].map((x, i) => [(i * end) / 2, x, 0, 0]);
  return ARM + compressedSetWith(rate, { name: 'Arm', rotations, translations });
}

function expectSameMotion(text: string, source: string, allowed: string[] = []) {
  const sets = setsIn(text);
  const [made, old] = [sets[sets.length - 1], setsIn(source)[0]];
  expect(made.piece.standard).toBe('AnimationSet');
  expect(made.ticks / made.ticksPerSecond).toBeCloseTo(old.ticks / old.ticksPerSecond, 3);
  for (const share of [0, 0.2, 0.5, 0.9, 1]) {
    expectNear(poseAt(text, share * made.ticks, sets.length - 1), poseAt(source, share * old.ticks), 0.005);
  }
  expect(allowed).toEqual(expect.arrayContaining(codesIn(text)));
}

describe.each([
  ['whole ticks', compressed(30, 20)],
  ['a rate that is no whole number', compressed(29.97, 20)],
  ['times in seconds', compressed(1, 0.5)],
])('a compressed set with %s', (_, source) => {
  test('is cut out whole', async () => {
    expectSameMotion((await use('extractRange', source)).text, source);
  });

  test('is cut out in a file that has a rate', async () => {
    expectSameMotion((await use('extractRange', source + RATE)).text, source, ['tick-rate-varies']);
  });

  test('is copied', async () => {
    expectSameMotion((await use('copySetFromFile', ARM, { file: source })).text, source);
  });
});

test('a part of a compressed set is cut out', async () => {
  const source = compressed(30, 20);
  const { text } = await use('extractRange', source + RATE, { range: '5-15' });
  for (const tick of [0, 3, 10]) expectNear(poseAt(text, tick, 1), poseAt(source, tick + 5));
});

test('cutting is offered in a compressed set, as it is the way to edit one', () => {
  const source = compressed(30, 20);
  const cursor = new Cursor(readText(source), { start: source.length - 5, end: source.length - 5 });
  expect(KEY_TOOLS.extractRange.titleAt(cursor)).toBeDefined();
});

test('a damaged compressed set is refused, rather than taken in part', async () => {
  const damaged = compressed(30, 20).replace(/(Wave \{.*\n)1,/, '$12,');
  await expect(use('extractRange', damaged)).rejects.toThrow('says it has 2 animations');
  await expect(use('copySetFromFile', ARM, { file: damaged })).rejects.toThrow('says it has 2 animations');
});

test('a name that would start a comment is not copied', async () => {
  const animations = ['Arm', 'a//b'].map((name) => ({ name, translations: [[9, 0, 0, 0]] }));
  const { text, note } = await use('copySetFromFile', HEADER, { file: HEADER + compressedSetWith(30, ...animations) });
  expect(readText(text).tree.faults).toEqual([]);
  expect(note).toContain('left out: "a//b"');
});
