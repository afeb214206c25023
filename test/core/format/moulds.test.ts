import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkObjectText } from '../../../core/checks/syntax/text';
import { checkPiece } from '../../../core/checks/piece-rules';
import { haveSameSkeleton } from '../../../core/format/skeleton';
import { keysOf, valuesOfKey } from '../../../core/scene/keys';
import { read } from './inspect';

const objectsIn = (body: string) => read(body).tree.objects.map(({ piece }) => piece);
const keys = (rows: string, type = 2) => `AnimationKey { ${type}; 2; ${rows} }\n`;
const USUAL = keys('0;3;1.0,2.0,3.0;;, 10;3;4.0,5.0,6.0;;;');
const OTHER_FLOATS = keys('0;3;-7.25,8.0,9.0;;, 10;3;0.5,0.0,1.125;;;');

describe('objects that differ only in their floats', () => {
  it('share a skeleton, but not their values', () => {
    const [first, second] = objectsIn(USUAL + OTHER_FLOATS);
    expect(keysOf(second)).toBe(keysOf(first));
    expect([...valuesOfKey(first, 1), ...valuesOfKey(second, 1)]).toEqual([4, 5, 6, 0.5, 0, 1.125]);
  });

  it('find each other while keys of scale and translation take turns', () => {
    const scale = USUAL.replace('{ 2;', '{ 1;');
    const [a, b, c, d] = objectsIn(scale + USUAL + scale + OTHER_FLOATS);
    expect([haveSameSkeleton(a, c), haveSameSkeleton(b, d), haveSameSkeleton(a, b)]).toEqual([true, true, false]);
  });

  it.each([
    ['DWORD', true],
    ['FLOAT', false],
  ])('share it where a time is declared as a %s: %s', (type, isShared) => {
    const declarations = `template FloatKeys { DWORD nValues; array FLOAT values[nValues]; }
      template TimedFloatKeys { ${type} time; FloatKeys tfkeys; }
      template AnimationKey { DWORD keyType; DWORD nKeys; array TimedFloatKeys keys[nKeys]; }\n`;
    const block = type === 'FLOAT' ? USUAL.replace(/(\d+);3;/g, '$1.0;3;') : USUAL;
    const [first, second] = objectsIn(declarations + block + block);
    expect(haveSameSkeleton(first, second)).toBe(isShared);
  });
});

it('reads and checks an object among its like as it does one alone', () => {
  const samples = [
    USUAL,
    keys('0;4;1.0,0.0,0.0,0.0;;, 10;4;0.0,1.0,0.0,0.0;;;', 0),
    'Mesh { 3; 0.0;0.0;0.0;, 1.0;0.0;0.0;, 0.0;1.0;0.0;; 1; 3;0,1,2;; }\n',
    'Unheard { 1; 2.0; 3; }\n',
  ];
  const change = fc.tuple(fc.nat(), fc.constantFrom('0', '1', '7', '0.0', '-1.0', '.5', '1.0e99', '1.0;', '0,', '"a"'));
  const variant = (text: string, changes: [number, string][]) =>
    changes.reduce((changed, [at, word]) => {
      const numbers = [...changed.matchAll(/[\d.]+/g)];
      const { index, 0: old } = numbers[at % numbers.length];
      return changed.slice(0, index) + word + changed.slice(index + old.length);
    }, text);
  const describePiece = (piece) => ({
    piece: { ...piece, lookahead: 0 },
    findings: [...checkPiece(piece), ...checkObjectText(piece)].map(({ code, start, message }) => [
      code,
      start,
      message,
    ]),
  });
  const changes = fc.array(fc.array(change, { maxLength: 2 }), { minLength: 2, maxLength: 8 });
  const property = fc.property(fc.constantFrom(...samples), changes, (sample, all) => {
    const texts = all.map((some) => variant(sample, some));
    expect(objectsIn(texts.join('')).map(describePiece)).toEqual(texts.flatMap(objectsIn).map(describePiece));
  });
  fc.assert(property, { seed: 8, numRuns: 600 });
});
