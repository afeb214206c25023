import { describe, expect, it } from 'vitest';
import { diagnosticsOf, expectFixed, expectReported, HEADER, keyed, MATERIAL, TRIANGLE } from './marked';

const KEY = '3;1.0,1.0,1.0;;';

it('blames the brace that ends an object before its values', () => {
  const model = `Material Red {}\n  «1.0»${MATERIAL.slice('1.0'.length)}\n}`;
  expect(expectReported(model, 'text-unexpected').message).toContain('ends "Material Red" too early.');
  expectFixed(model, `Material Red {\n  ${MATERIAL}\n}`);
});

describe.each([
  ['between keys', keyed('1; 2;', `0;${KEY},§`, `800;${KEY};`), '"AnimationKey"'],
  ['inside a key', keyed('1; 2;', '0;3;1.0,§1.0,1.0;;,', `800;${KEY};`), '"AnimationKey"'],
  ['between vertices', `Frame F {\nMesh M {\n${TRIANGLE.replace(',', ',§\n')}\n}\n}`, '"Mesh M"'],
])('a brace %s', (_, model, title) => {
  it.each([
    ['}', `The } before this value ends ${title} too early. Remove that }.`],
    ['{', `The values of ${title} are broken off by this {. Remove it.`],
    ['{}', `The values of ${title} are broken off by the braces before this one. Remove the braces.`],
  ])('is one error for %s, which a fix that is only offered takes back', (braces, problem) => {
    const broken = model.replace('§', braces);
    expect(diagnosticsOf(broken)).toMatchObject([
      {
        code: 'text-unexpected',
        message: `${problem} Direct3D and assimp refuse the file.`,
        fixes: [{ isSafe: false }],
      },
    ]);
    expectFixed(broken, model.replace('§', ''));
  });
});

it.each([
  ['a child that has lost its type', 'Mesh M { 3; 0.0;0.0;0.0;; { 1; 2; } }'],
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
