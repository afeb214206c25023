import { describe, expect, it } from 'vitest';
import { checkDocument } from '../../../core/checks/check';
import { plainTextIn, readText } from '../../../core/format/document';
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
