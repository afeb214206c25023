import fc from 'fast-check';
import { expect, test } from 'vitest';
import { frame, HEADER } from '../../models';
import { codesIn, commentsOf, expectNear, models, poseAt, setsIn, use } from './editing';

const TICKS = [0, 0.5, 3, 7.25, 12, 19.5, 26, 33.75, 40];
const forAll = (check: (text: string, length: number, pick: number) => Promise<void>) =>
  fc.assert(
    fc.asyncProperty(models, fc.nat(1000), (text, pick) => check(text, setsIn(text)[0].ticks, pick)),
    { seed: 6, numRuns: 40 },
  );

/** No comment is lost, no finding is new, and the line ends are of one kind. */
function expectTidy(before: string, after: string, ...allowed: string[]) {
  expect(commentsOf(after)).toEqual(commentsOf(before));
  expect([...codesIn(before), ...allowed]).toEqual(expect.arrayContaining(codesIn(after)));
  expect(after).not.toMatch(before.includes('\r') ? /[^\r]\n/ : /\r/);
}

function expectSameMotion(before: string, after: string, tickAfter = (tick: number) => tick, rotation = 'spherical') {
  for (const tick of TICKS) expectNear(poseAt(after, tickAfter(tick), 0, rotation), poseAt(before, tick, 0, rotation));
}

test('matrix keys and back keep the motion', () =>
  forAll(async (text) => {
    const joined = (await use('convertToMatrixKeys', text)).text;
    expect(joined.match(/AnimationKey/g)).toHaveLength(1);
    const split = (await use('convertToSeparateKeys', joined)).text;
    expect(split.match(/AnimationKey/g)).toHaveLength(3);
    for (const converted of [joined, split]) expectSameMotion(text, converted);
    expectTidy(text, joined, 'key-matrix-scale');
    expectTidy(text, split);
  }));

test('an inserted key keeps the motion, and deleting it brings the text back', () =>
  forAll(async (text) => {
    const { text: inserted, defaults } = await use('insertKey', text.replace('AnimationKey', '‸$&'));
    expectSameMotion(text, inserted);
    expectTidy(text, inserted);
    const onKey = inserted.replace(new RegExp(`(?<=\\s)${defaults.tick};[34];`), '‸$&');
    expect((await use('deleteKey', onKey)).text).toBe(text);
  }));

test('removing redundant keys keeps the motion in every engine, and leaves none', () =>
  forAll(async (text, length) => {
    const thinned = (await use('removeRedundantKeys', text)).text;
    for (const mode of ['spherical', 'direct3d']) expectSameMotion(text, thinned, undefined, mode);
    expectTidy(text, thinned);
    expect(setsIn(thinned)[0].ticks).toBe(length);
    expect((await use('removeRedundantKeys', thinned)).text).toBe(thinned);
  }));

test('retiming and a new rate stretch the motion and nothing else', () =>
  forAll(async (text, length, pick) => {
    const factor = 2 + (pick % 5);
    const retimed = (await use('retimeSet', text, { length: `x${factor}` })).text;
    const finer = (await use('changeTickRate', text, { rate: String(30 * factor) })).text;
    for (const stretched of [retimed, finer]) expectSameMotion(text, stretched, (tick) => tick * factor);
    expect(setsIn(finer)[0].ticksPerSecond).toBe(30 * factor);
    expect((await use('retimeSet', retimed, { length: String(length) })).text).toBe(text);
    expect((await use('changeTickRate', finer, { rate: '30' })).text).toBe(text);
  }));

test('a reversed set plays backwards', () =>
  forAll(async (text, length) => {
    const reversed = (await use('reverseSet', text)).text;
    expectSameMotion(text, reversed, (tick) => length - tick);
    expectTidy(text, reversed);
    expect((await use('reverseSet', reversed)).text).toBe(text);
  }));

test('a closed loop plays as before, and then returns to its start', () =>
  forAll(async (text, length) => {
    const closed = (await use('closeLoop', text)).text;
    expectSameMotion(text, closed, (tick) => Math.min(tick, length));
    expectNear(poseAt(closed, setsIn(closed)[0].ticks), poseAt(text, 0));
    expectTidy(text, closed);
    expect((await use('closeLoop', closed)).text).toBe(closed);
  }));

test('a range plays as it did in its set', () =>
  forAll(async (text, length, pick) => {
    const from = pick % length;
    const to = length - (pick % (length - from));
    const extended = (await use('extractRange', text, { range: `${from}-${to}` })).text;
    expect(extended.startsWith(text.trimEnd())).toBe(true);
    expect(setsIn(extended)[1].ticks).toBe(to - from);
    for (const tick of TICKS) expectNear(poseAt(extended, tick, 1), poseAt(text, Math.min(from + tick, to)));
    expectTidy(text, extended);
  }));

test('a copied set plays as it does in its own file', () =>
  forAll(async (file) => {
    const model = `${HEADER}${frame('Arm')}AnimTicksPerSecond { 4800; }\n`;
    const copied = (await use('copySetFromFile', model, { file })).text;
    expectSameMotion(file, copied, (tick) => tick * 160);
    expectTidy(model, copied);
  }));
