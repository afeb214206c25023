import { expect, it } from 'vitest';
import { editText } from '../../../core/format/span';
import { diagnosticsOf, expectSound, HEADER, keyed, MATERIAL, unmarked } from './marked';

const KEY = '3;1.0,1.0,1.0;;';

it.each([
  ['before its values', `Material Red {§\n  ${MATERIAL}\n}`, '"Material Red"'],
  ['between its keys', keyed('1; 2;', `0;${KEY},§`, `800;${KEY};`), '"AnimationKey"'],
])('blames the brace that ends an object %s', (_, model, title) => {
  const [broken, sound] = [model.replace('§', '}'), model.replace('§', '')];
  expectSound(sound);
  const found = diagnosticsOf(broken);
  const stray = found.find(({ code }) => code === 'text-unexpected');
  expect(stray?.message).toContain(`The } before this value ends ${title} too early.`);
  expect(editText(unmarked(broken), stray?.fixes?.[0].edits() ?? [])).toBe(HEADER + sound);
  expect(found.filter(({ fixes }) => fixes?.at(0)?.isSafe)).toEqual([]);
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
