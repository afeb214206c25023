import { describe, expect, it } from 'vitest';
import { expectFixed, expectReported, expectSound, GUID, IDENTITY, keyed, MATERIAL, TRIANGLE } from './marked';

const translations = (key: string): string => keyed('2;', '3;', '0;3;0.0,0.0,0.0;;,', key, '20;3;0.0,0.0,0.0;;;');

describe('malformed numbers', () => {
  it.each([
    ['0.O5', 'Write digits'],
    ['5.0f', 'Write digits'],
    ['-1.#IND00', 'the exporter wrote NaN or infinity'],
    ['１.５', '"１" is full-width'],
  ])('explains %s', (word, hint) => {
    expect(expectReported(translations(`10;3;«${word}»,2.0,3.0;;,`), 'number-malformed').message).toContain(hint);
  });

  it.each([
    '10;3;«1.02.0»,3.0;;,',
    '10;3;«1.0，2.0，3.0»;;,',
    '«10；3；1.0，2.0，3.0；；，»',
    '10;3;1.0,2.0,3.0;;«，»',
    '10;«3x»;1.0,2.0,3.0;;,',
  ])('does not also count the values of %s', (key) => {
    expectReported(translations(key), 'number-malformed');
  });

  it('still reports a wrong count that the word has no part in', () => {
    expectReported(keyed('2;', '«5»;', '0;3;«0.O»,0.0,0.0;;,', '9;3;0.0,0.0,0.0;;;'), 'key-count', 'number-malformed');
  });

  it.each(['１０；３；ー１。５、２．０，３．０；；，', '10;3;−1.5，2.0,3.0;;,'])('retypes %s in half-width', (key) => {
    expectFixed(translations(key), translations('10;3;-1.5,2.0,3.0;;,'));
  });
});

describe('kinds', () => {
  it('folds integers in FLOAT slots, and leaves 0 alone', () => {
    const model = translations('10;3;«500»,0,-2;;,');
    expect(expectReported(model, 'integer-as-float').message).toBe(
      'keys[1].tfkeys.values[0] is a FLOAT, but 500 is written as an integer, whose bits make 7.0e-43. Write 500.0. (1 more like this)',
    );
    expectFixed(model, translations('10;3;500.0,0,-2.0;;,'));
  });

  it('tells a float that is whole from one that is not', () => {
    expectReported('AnimTicksPerSecond { «30.0»; }', 'float-as-integer');
    expectFixed('AnimTicksPerSecond { 30.0; }', 'AnimTicksPerSecond { 30; }');
    expectReported('AnimTicksPerSecond { «29.97»; }', 'number-fractional');
  });

  it('tells strings from numbers', () => {
    expect(expectReported('TextureFilename { «skin.png»; }', 'value-type').message).toContain('has no quotes');
    expect(expectReported('TextureFilename { «7»; }', 'value-type').message).toContain('has no quotes');
    expect(expectReported('AnimTicksPerSecond { «"30"»; }', 'value-type').message).toContain('this is a string');
  });

  it('follows the templates of the file', () => {
    const templates = `template Tag { ${GUID} STRING s; DWORD n; array FLOAT f[n]; } template Tags { ${GUID} array Tag t[2]; }`;
    const { message } = expectReported(`${templates} Tags { "a";1;1.0;, "b";2;1.0,«2»;; }`, 'integer-as-float');
    expect(message).toMatch(/^t\[1\]\.f\[1\] /);
  });
});

describe('counts outside keys', () => {
  it('corrects the count of vertices', () => {
    const model = `Mesh { «4»${TRIANGLE.slice(1)} }`;
    expect(expectReported(model, 'count-mismatch').message).toContain('nVertices says 4, but 3 vertices follow');
    expectFixed(model, `Mesh { ${TRIANGLE} }`);
  });

  it('reports a short matrix once, and not what was made up to fill it', () => {
    const { message } = expectReported(`FrameTransformMatrix { «${IDENTITY.slice(4, -2)}»;; }`, 'size-mismatch');
    expect(message).toBe('frameMatrix takes 16 values, but 15 are written. Add 1 value.');
  });

  it('does not change a count that another array agrees with', () => {
    const model = `Frame Arm {} SkinWeights { "Arm"; «2»; 0,1; 1.0; ${IDENTITY} }`;
    const { message, fixes } = expectReported(model, 'count-mismatch');
    expect(message).toContain('Add 1 weight.');
    expect(fixes).toEqual([]);
  });

  it('asks for the values of an empty object', () => {
    expect(expectReported('«Material» { }', 'values-unreadable').message).toContain('has no values');
  });
});

describe('rates', () => {
  it.each(['0', '-30'])('refuses %s ticks a second', (rate) => {
    expectReported(`AnimTicksPerSecond { «${rate}»; }`, 'tick-rate-invalid');
  });

  it('does not take a malformed rate for 0', () => {
    expectReported('AnimTicksPerSecond { «3O»; }', 'number-malformed');
  });

  it('reports compressed keys that are not all there', () => {
    expectReported('«CompressedAnimationSet» Walk { 64; 30.0; 0; 2; 1,8; }', 'compressed-set-invalid');
  });
});

describe('template names', () => {
  it.each([
    ['Mseh', 'Mesh'],
    ['Meshs', 'Mesh'],
  ])('takes %s for %s', (written, meant) => {
    expectReported(`«${written}» { ${TRIANGLE} }`, 'template-misspelt');
    expectFixed(`${written} { ${TRIANGLE} }`, `${meant} { ${TRIANGLE} }`);
  });

  it('leaves the additions of exporters alone', () => {
    expectSound(`FrameCamera { 1; } BumpMapFilename { "a.png"; } template Mash { ${GUID} DWORD a; } Mash { 1; }`);
  });
});

it.each(['“a.png”', '”a.png”', '＂a.png＂'])('makes the quotes of %s plain', (name) => {
  const model = (written: string) => `Material Red { ${MATERIAL} TextureFilename { ${written}; } }`;
  expect(expectReported(model(`«${name}»`), 'value-type').message).toContain('these quotes are not plain ones');
  expectFixed(model(name), model('"a.png"'));
});

it.each([
  ['1.5e', 'number-malformed'],
  ['1.5e-2x', 'number-malformed'],
  ['1.5e999', 'number-malformed'],
  ['1.5e39', 'number-out-of-range'],
] as const)('takes %s for no usable float', (word, code) => {
  expectReported(`Material Red { ${MATERIAL.replace('0.0', `«${word}»`)} }`, code);
});
