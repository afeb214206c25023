import { setImmediate } from 'node:timers/promises';
import v8 from 'node:v8';
import vm from 'node:vm';
import { describe, expect, it } from 'vitest';
import { checkDocument } from '../../../core/checks/check';
import { plainTextIn, readText } from '../../../core/format/document';
import { applyEdits } from '../../../core/format/edit';
import { MOST_REPLACED } from '../../../core/format/latest';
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
