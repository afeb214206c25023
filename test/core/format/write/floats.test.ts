import fc from 'fast-check';
import { expect, it } from 'vitest';
import { floatOf } from '../../../../core/checks/values/retype';
import { floatText } from '../../../../core/format/write/floats';

/** What Direct3D takes for a float. */
const FLOAT = /^-?\d+\.\d+(?:e[+-]\d+)?$/;
const digitsOf = (text: string) => text.replace(/e.*|\D/g, '').replace(/^0+|0+$/g, '').length;

it.each([
  [0, '0.0'],
  [-0, '-0.0'],
  [1, '1.0'],
  [0.1, '0.1'],
  [-1 / 3, '-0.33333334'],
  [16777216, '16777216.0'],
  [1e20, '1.0e+20'],
  [1e-7, '1.0e-7'],
  [floatOf(1), '1.0e-45'],
  [floatOf(0x7f7fffff), '3.4028235e+38'],
])('writes %d as %s', (value, text) => {
  expect(floatText(Math.fround(value), 32)).toBe(text);
});

it('writes any 32-bit float in the fewest digits that give its bits again', () => {
  const floats = fc.integer({ min: 0, max: 2 ** 32 - 1 }).map(floatOf);
  const check = (value: number) => {
    const text = floatText(value, 32);
    expect(text).toMatch(FLOAT);
    expect(Math.fround(Number(text))).toBe(value);
    if (digitsOf(text) > 1) expect(Math.fround(Number(value.toPrecision(digitsOf(text) - 1)))).not.toBe(value);
  };
  const everyday = fc.double({ min: -1000, max: 1000 }).map(Math.fround);
  fc.assert(fc.property(fc.oneof(floats, everyday).filter(Number.isFinite), check), { seed: 1, numRuns: 5000 });
});

it('writes any double so that it gives its bits again', () => {
  const check = (value: number) => {
    expect(floatText(value, 64)).toMatch(FLOAT);
    expect(Number(floatText(value, 64))).toBe(value);
  };
  fc.assert(fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), check), { seed: 1, numRuns: 2000 });
});
