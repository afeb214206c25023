import { setImmediate } from 'node:timers/promises';
import v8 from 'node:v8';
import vm from 'node:vm';
import { describe, expect, it, vi } from 'vitest';
import { checkDocument } from '../../../core/checks/check';
import { plainTextIn, readText } from '../../../core/format/document';
import { applyEdits } from '../../../core/format/edit';
import { MOST_REPLACED } from '../../../core/format/latest';
import { sieve } from '../../../core/format/sieve';
import { HEADER } from './marked';

describe('a rule that has found nothing', () => {
  it('runs again when the same text is given another encoding', () => {
    // The second byte of 表 is that of a backslash in Shift-JIS.
    const document = readText(`${HEADER}Material { 1;1;1;1;; 1; 0;0;0;; 0;0;0;; TextureFilename { "表.png"; } }`);
    const warns = (version) => checkDocument(version).some(({ code }) => code === 'texture-trail-byte');
    const stored = ['utf8', 'shiftjis', 'utf8'].map((encoding) => document.storedAs(plainTextIn(encoding)));
    expect([document, ...stored].map(warns)).toEqual([false, false, true, false]);
  });
});

it('reads a path as a fresh read does once its encoding is taken away', () => {
  const document = readText(`${HEADER}TextureFilename { "表\\示.png"; }`);
  const stored = document.storedAs(plainTextIn('shiftjis'));
  const names = [document, stored, stored.storedAs(undefined)].map(({ pieces }) => pieces[1].values.strings[0]);
  expect(names).toEqual(['表\\示.png', '表示.png', '表\\示.png']);
});

it('asks a sieve only about the edited object, however many edits a large one has had', () => {
  const text = `${HEADER}Frame A { }\nVector { 1.0; 2.0; 3.0; ${' '.repeat(MOST_REPLACED)} }`;
  const test = vi.fn(() => false);
  const sift = sieve(test);
  let document = readText(text);
  sift(document);
  test.mockClear();
  const start = text.indexOf('3.0');
  for (const digit of '456') document = applyEdits(document, [{ start, end: start + 1, text: digit }]);
  sift(document);
  expect(test).toHaveBeenCalledOnce();
});

it('lets go of the large objects that edits have replaced', async () => {
  const mesh = `Mesh { 3; 0.0;0.0;0.0;, 1.0;0.0;0.0;, 0.0;1.0;0.0;; 1; 3;0,1,2;; ${' '.repeat(MOST_REPLACED)} }`;
  const text = `${HEADER}template Pair { DWORD a; }\n${mesh}`;
  const start = text.indexOf('1.0');
  let document = readText(text);
  const meshes: WeakRef<object>[] = [];
  for (const digit of '234') {
    checkDocument(document);
    meshes.push(new WeakRef(document.pieces[2]));
    document = applyEdits(document, [{ start, end: start + 1, text: digit }]);
  }
  checkDocument(document);
  await setImmediate();
  v8.setFlagsFromString('--expose-gc');
  vm.runInNewContext('gc')();
  expect(meshes.map((each) => each.deref() !== undefined)).toEqual([false, false, false]);
  expect(document.pieces[2].type).toBe('Mesh');
});
