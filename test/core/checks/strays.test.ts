import { describe, expect, it } from 'vitest';
import { REFUSES } from '../../../core/checks/effects';
import { diagnosticsOf, expectFixed, expectReported, HEADER, keyed, MATERIAL, TRIANGLE } from './marked';

const KEY = '3;1.0,1.0,1.0;;';

it('blames the brace that ends an object before its values', () => {
  const model = `Material Red {«}»\n  ${MATERIAL}\n}`;
  expectReported(model, 'text-unexpected');
  expectFixed(model, `Material Red {\n  ${MATERIAL}\n}`);
});

describe.each([
  ['between keys', keyed('1; 2;', `0;${KEY},§`, `800;${KEY};`), '"AnimationKey"'],
  ['inside a key', keyed('1; 2;', '0;3;1.0,§1.0,1.0;;,', `800;${KEY};`), '"AnimationKey"'],
  ['that is indented', keyed('  1; 2;', `  0;${KEY},`, `  §800;${KEY};`), '"AnimationKey"'],
  ['between vertices', `Frame F {\nMesh M {\n${TRIANGLE.replace(',', ',§\n')}\n}\n}`, '"Mesh M"'],
])('a brace %s', (_, model, title) => {
  it.each(['}', '{', '{ }'])('is one error for %s, which a fix that is only offered takes back', (braces) => {
    const broken = model.replace('§', `«${braces}»`);
    expect(expectReported(broken, 'text-unexpected')).toMatchObject({
      message: `This ${braces} cuts the values of ${title} short. Remove it.`,
      effects: { d3dx: REFUSES, assimp: REFUSES },
      fixes: [{ isSafe: false }],
    });
    expectFixed(broken, model.replace('§', ''));
  });
});

it.each([
  ['{', 'brace-missing'],
  ['{}', 'reference-unsupported'],
] as const)('blames %s after the last value', (braces, code) => {
  const model = keyed('1; 1;', `0;${KEY};«${braces}»`);
  expect(expectReported(model, code).effects?.assimp).toBe(REFUSES);
  expectFixed(model, keyed('1; 1;', `0;${KEY};`));
});

it('does not count the keys anew in bulk when braces enclose some', () => {
  const found = diagnosticsOf(keyed('1; 3;', `0;${KEY},`, `{ 400;${KEY},`, `800;${KEY}; }`));
  expect(found).toMatchObject([{ code: 'key-count', fixes: [{ isSafe: false }] }, { code: 'text-unexpected' }]);
});

it.each([
  ['a child that has lost its type', 'Mesh M { 3; 0.0;0.0;0.0;; { 1; 2; } }'],
  ['such a child, with a } too many', 'Mesh M { 3; 0.0;0.0;0.0;; { 1; 2; } }\n}'],
  ['a reference', 'Mesh M { 3; 0.0;0.0;0.0;; { M } 1; }'],
])('still reports the values that an object lacks before %s', (_, model) => {
  expect(diagnosticsOf(model).map(({ code }) => code)).toContain('values-unreadable');
});

it.each([
  ['the braces pair up', 'Material Red { 1.0; }\n0.5;'],
  ['the object has too many', `Material Red { ${MATERIAL} 0.5; }\n0.5; }`],
  ['the object is whole', `Material Red { ${MATERIAL} }\n0.5; }`],
])('blames no brace for a stray value where %s', (_, model) => {
  expect(diagnosticsOf(model).at(-1)?.message).toContain('"0.5" belongs to no object.');
});

it('blames no brace for a stray value where a brace is missing', () => {
  const model = 'Frame Arm {\nMaterial Red { 1.0; }\n}\nFrame Leg {\nFrame Foot {\n}\nMaterial Red { 1.0; }\n0.5;';
  expect(diagnosticsOf(model).at(-1)?.message).toContain('"0.5" is not expected here. Values come first');
});

it('reports stray text and a full-width space after it each in its own words', () => {
  const found = diagnosticsOf('Frame Arm { 5;\u3000}');
  expect(found.map(({ message, fixes }) => [message.split('.')[0], fixes?.at(0)?.title])).toEqual([
    ['"5" is not expected here', undefined],
    ['This is the character U+3000, which loaders do not take for a space', 'Change to ordinary spaces'],
  ]);
});

it('still reports a brace that is missing elsewhere', () => {
  const model = `Material Red { ${MATERIAL}\nFrame F {\nMesh M {\n${TRIANGLE.replace(',', ',{\n')}\n}\n}`;
  expect(diagnosticsOf(model)).toMatchObject([
    { code: 'brace-missing', start: HEADER.length },
    { code: 'text-unexpected' },
  ]);
});

it.each(['{', '}'])('says that assimp refuses a %s too many in an object that it skips', (brace) => {
  const [{ effects }] = diagnosticsOf(`Mesh M { ${TRIANGLE} VertexDuplicationIndices { 3; 3; 0,${brace}1,2; } }`);
  expect(effects?.assimp?.outcome).toBe('refuses');
});

it('reports empty braces in a list of materials', () => {
  const model = `Mesh M { ${TRIANGLE} MeshMaterialList { 1; 1; 0; «{ }» Material { ${MATERIAL} } } }`;
  expect(expectReported(model, 'reference-unsupported').effects).toEqual({ assimp: REFUSES });
});
