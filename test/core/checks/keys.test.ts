import { describe, expect, it } from 'vitest';
import { expectFixed, expectReported, expectSound, IDENTITY, keyed } from './marked';

const FIRST = '0;3;0.0,0.0,0.0;;,';
const LAST = '20;3;30.0,0.0,0.0;;;';
const between = (key: string): string => keyed('2;', '3;', FIRST, key, LAST);
const SOUND = between('10;3;1.0,2.0,3.0;;,');

describe('counts', () => {
  it('accepts sound keys, and none', () => {
    expectSound(SOUND);
    expectSound('AnimationKey { 2; 0; }');
  });

  it.each([
    ['12', 'nKeys says 12, but 2 keys follow. Change it to 2, or add 10 keys.'],
    ['1', 'nKeys says 1, but 2 keys follow. Change it to 2, or remove 1 key.'],
    ['-2', 'nKeys says "-2", which is no count, and 2 keys follow. Change it to 2.'],
  ])('holds an nKeys of %s against the keys', (count, message) => {
    const model = keyed('2;', `«${count}»;`, FIRST, LAST);
    expect(expectReported(model, 'key-count').message).toBe(message);
    expectFixed(model, keyed('2;', '2;', FIRST, LAST));
  });

  it('corrects nValues when the values suit the type', () => {
    const model = between('10;«4»;1.0,2.0,3.0;;,');
    expect(expectReported(model, 'key-value-count').message).toBe(
      'nValues says 4, but 3 values follow. Change it to 3.',
    );
    expectFixed(model, SOUND);
  });

  it.each([
    ['1.0,2.0', 'Add 1 value.', ['Insert 0.0 as value 1, as at tick 0']],
    ['1.0,2.0,3.0,4.0', 'Remove 1 value.', []],
  ])('blames the values %s, and offers no count that the type forbids', (values, advice, titles) => {
    const { message, fixes } = expectReported(between(`10;«3»;${values};;,`), 'key-value-count');
    expect(message).toContain(`A translation key has 3. ${advice}`);
    expect(fixes?.map(({ title }) => title)).toEqual(titles);
  });

  it('writes an nValues that was left out', () => {
    expectFixed(between('10;1.0,2.0,3.0;;,'), SOUND);
  });

  it('folds the same slip in several keys, and fixes them together', () => {
    const model = keyed('2;', '3;', '0;«4»;0.0,0.0,0.0;;,', '10;4;1.0,2.0,3.0;;,', LAST);
    const { message, repeats } = expectReported(model, 'key-value-count');
    expect(message).toContain('(1 more like this)');
    expect(repeats).toHaveLength(1);
    expectFixed(model, SOUND);
  });

  it('says nothing more about a damaged key', () => {
    expectReported(keyed('0;', '2;', '0;4;1.0,0.0,0.0,0.0;;,', '0;«4»;0.0,0.0,0.0;;;'), 'key-value-count');
  });
});

describe('types', () => {
  it('reports one key of another size on that key', () => {
    const { message } = expectReported(between('10;«4;1.0,2.0,3.0,4.0»;;,'), 'key-size');
    expect(message).toBe('A translation key has 3 values, but the key at tick 10 has 4 values. Give it 3.');
  });

  it('reports the type once when all keys disagree with it', () => {
    const model = keyed('«0»;', '2;', FIRST, LAST);
    expect(expectReported(model, 'key-type-mismatch').fixes?.map(({ title }) => title)).toEqual([
      'Change the type to 2 (translation)',
      'Change the type to 1 (scale)',
    ]);
    expectFixed(model, keyed('2;', '2;', FIRST, LAST));
  });

  it('takes values near 1 for a scale', () => {
    expectFixed(keyed('4; 1; 0;3;1.0,1.5,1.0;;;'), keyed('1; 1; 0;3;1.0,1.5,1.0;;;'));
  });

  it.each(['7', '-1'])('knows no type %s', (type) => {
    const model = keyed(`«${type}»; 1; 0;4;1.0,0.0,0.0,0.0;;;`);
    expect(expectReported(model, 'key-type-unknown').message).toBe(`There is no key type ${type}. Use 0 (rotation).`);
    expectFixed(model, keyed('0; 1; 0;4;1.0,0.0,0.0,0.0;;;'));
  });

  it('lists all types when the keys give no clue', () => {
    expect(expectReported(keyed('«5»; 1; 0;2;0.0,0.0;;;'), 'key-type-unknown').message).toContain(
      '0 (rotation), 1 (scale), 2 (translation) or 4 (matrix)',
    );
  });

  it('warns of type 3', () => {
    const model = keyed('«3»;', '1;', `0;16;${IDENTITY};`);
    expect(expectReported(model, 'key-type-3').severity).toBe('warning');
    expectFixed(model, keyed('4;', '1;', `0;16;${IDENTITY};`));
  });

  it('does not take a malformed type for 0', () => {
    expectReported(keyed('«2x»;', '2;', FIRST, LAST), 'number-malformed');
  });
});

describe('times', () => {
  it.each([
    ['-1', 'key-time-negative', 'error'],
    ['2.5', 'key-time-fractional', 'error'],
    ['10.0', 'float-as-integer', 'warning'],
    ['0', 'key-time-repeated', 'warning'],
    ['1O', 'number-malformed', 'error'],
  ] as const)('reports %s as %s, and only as that', (time, code, severity) => {
    expect(expectReported(between(`«${time}»;3;1.0,2.0,3.0;;,`), code).severity).toBe(severity);
  });

  it('reports one time that is too late once, not on every key after it', () => {
    const model = keyed('2; 3;', '900;3;1.0,2.0,3.0;;,', '«10»;3;1.0,2.0,3.0;;,', LAST);
    expect(expectReported(model, 'key-time-order').message).toMatch(/^Tick 10 comes after tick 900\.[^(]*$/);
  });
});

it.each([';', ';;', ','])('ends a key that has only %s as its neighbours end', (separators) => {
  const keys = (between: string, last: string) => keyed('2; 2;', `0;3;1.0,2.0,3.0${between}`, `9;3;1.0,2.0,3.0${last}`);
  expectFixed(keys(separators, ';'), keys(';;,', ';;;'));
});

describe('rotations', () => {
  const rotation = (values: string): string => keyed(`0; 1; 5;4;${values};;;`);

  it('accepts one rounded by hand', () => {
    expectSound(rotation('0.7,0.7,0.0,0.0'));
  });

  it('warns of zero', () => {
    expectReported(rotation('«0.0,0.0,0.0,0.0»'), 'quaternion-zero');
  });

  it('warns of another length, and normalises it', () => {
    const model = rotation('«3.0, 0.0, -4.0, 0.0»');
    expect(expectReported(model, 'quaternion-not-unit').message).toContain('at tick 5 has length 5.');
    expectFixed(model, rotation('0.600000, 0.000000, -0.800000, 0.000000'));
  });

  it('does not measure one with a malformed value', () => {
    expectReported(rotation('«1.O»,0.0,0.0,0.0'), 'number-malformed');
  });
});
