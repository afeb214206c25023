import { expect, test } from 'vitest';
import { readText } from '../../core/format/document';
import { Model } from '../../webview/files/model';
import { frame, HEADER, IDENTITY, keys, set, square } from '../models';

const TEXT =
  HEADER +
  frame('A', IDENTITY, square([0, 0, 0], [1, 1, 1, 1])) +
  set('S', 'A', keys(2, [0, 1, 0, 0], [5, 2, 0, 0], [9, 3, 0, 0]), keys(1, [0, 7, 7, 7]));

function replace(model: Model, old: string, text: string) {
  const start = model.document.textOf().indexOf(old);
  expect(start).toBeGreaterThan(0);
  return model.edited([{ start, end: start + old.length, text }]);
}

const channels = ({ scene }: Model) => scene.sets[0].tracks[0].channels;
const xs = (model: Model) => [...(channels(model).translation?.values ?? [])].filter((_, i) => i % 3 === 0);

test('an edit to a key changes the keys and leaves the mesh alone', () => {
  const before = new Model(readText(TEXT));
  const after = replace(before, '5;3;2.0', '5;3;8.0');
  expect(xs(after)).toEqual([1, 8, 3]);
  expect(after.scene.meshes[0].mesh).toBe(before.scene.meshes[0].mesh);
});

test('a broken object stays as it last was, through any number of keystrokes, until it is sound again', () => {
  let model = replace(new Model(readText(TEXT)), '5;3;2.000000', '5;3;-');
  model = replace(model, '5;3;-', '5;3;-x');
  expect([xs(model), model.showsLastGood, model.errors.length]).toEqual([[1, 2, 3], true, 1]);
  model = replace(model, '5;3;-x', '5;3;-4.0');
  expect([xs(model), model.showsLastGood, model.errors.length]).toEqual([[1, -4, 3], false, 0]);
});

test('other objects follow their edits meanwhile', () => {
  const broken = replace(new Model(readText(TEXT)), '5;3;2.000000', '5;3;-');
  expect(channels(replace(broken, '0;3;7.0', '0;3;6.0')).scale?.values[0]).toBe(6);
});

test('a file that opens broken shows what can be read', () => {
  const model = new Model(readText(TEXT.replace(/5;3;2.*\n/, '')));
  expect([xs(model), model.showsLastGood, model.errors.length]).toEqual([[1, 3], false, 1]);
});

test('a target that is half typed goes on moving its frame', () => {
  const model = replace(new Model(readText(TEXT)), '{ A }', '{ Ax }');
  expect([model.scene.sets[0].tracks[0].frame, model.showsLastGood]).toEqual([0, true]);
  expect(replace(model, 'Frame A', 'Frame Ax').showsLastGood).toBe(false);
});

test('a large file has its scene at once, and its errors once it has been checked in steps', () => {
  const opened = new Model(readText(`${TEXT.replace(/5;3;2.*\n/, '')}// ${'x'.repeat(1_000_000)}`));
  opened.firstCheck.workUntil(0);
  const model = replace(opened, '9;3;3.0', '9;3;4.0');
  expect([xs(model), model.errors.length, model.firstCheck.isDone]).toEqual([[1, 4], 0, false]);
  model.firstCheck.workUntil(Infinity);
  expect(model.errors).toHaveLength(1);
});
