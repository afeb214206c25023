import { describe, expect, it } from 'vitest';
import { infoOf } from '../../../core/answers/info';
import { encodeText } from '../../../core/fixes/encode';
import { readBytes } from '../../../core/format/bytes';
import { readText } from '../../../core/format/document';
import { convertBytes } from '../../../core/format/write/convert';
import { bytesAfterEditing } from '../../../core/format/write/editing';
import { OpenDocuments } from '../../../server/documents';
import { LiveFile } from '../../../webview/files/live-file';
import { HEADER } from '../../models';

const textWith = (written: string) => `${HEADER}TextureFilename { "${written}"; }`;
const textureOf = (document) => infoOf(document).textures[0];

// 表 ends in 0x5C in Shift-JIS, 功 in Big5 and 乗 in GBK.
describe.each([
  ['utf8', '功\\tex.png', '功\\tex.png'],
  ['utf8', '地表\\tex.png', '地表\\tex.png'],
  ['shiftjis', '成功\\tex.png', '成功\\tex.png'],
  ['gbk', '地表\\tex.png', '地表\\tex.png'],
  ['shiftjis', '表\\示.png', '表示.png'],
  ['shiftjis', 'a\\\\表\\\\\\示.png', 'a\\表\\示.png'],
  ['big5', '功\\能.png', '功能.png'],
  ['gbk', '乗\\1.png', '乗1.png'],
  // These were not written with the bytes in mind.
  ['shiftjis', 'C:\\地表\\tex.png', 'C:\\地表\\tex.png'],
  ['shiftjis', '地表\\\\tex.png', '地表\\tex.png'],
  ['shiftjis', '地表\\表1.png', '地表\\表1.png'],
])('in %s, "%s"', (encoding, written, meant) => {
  const bytes = encodeText(textWith(written), encoding);

  it(`is read as ${meant}`, () => {
    expect(textureOf(readBytes(bytes, { encoding }))).toBe(meant);
  });

  it.each(['bin', 'txt'])('keeps that meaning as %s', async (to) => {
    const converted = await convertBytes(bytes, to, { encoding });
    expect(textureOf(readBytes(converted.bytes, { encoding }))).toBe(meant);
  });
});

it('keeps the backslash in text of no known encoding', () => {
  expect(textureOf(readText(textWith('地表\\tex.png')))).toBe('地表\\tex.png');
});

it('keeps a backslash that is typed into the text of a binary file', () => {
  const storage = { encoding: 'bin', floatBits: 32, codePage: 'shiftjis' };
  const { bytes } = bytesAfterEditing(textWith('地表\\tex.png'), storage);
  expect(textureOf(readBytes(bytes, { encoding: 'shiftjis' }))).toBe('地表\\tex.png');
});

it("follows the encoding of an editor's document in the server", () => {
  const documents = new OpenDocuments();
  documents.open({ uri: 'a', version: 1, text: textWith('表\\示.png') });
  const textures = ['shiftjis', 'utf8'].map((encoding) => {
    documents.setEncoding('a', encoding);
    return textureOf(documents.get('a').document);
  });
  expect(textures).toEqual(['表示.png', '表\\示.png']);
});

it('follows it in the preview, also after an edit', () => {
  const text = textWith('表\\示.png');
  const file = new LiveFile();
  file.apply({ type: 'text', text, version: 1, encoding: 'shiftjis' });
  const start = text.indexOf('.png');
  file.apply({ type: 'edits', version: 2, edits: [{ start, end: start, text: '2' }] });
  expect(textureOf(file.model.document)).toBe('表示2.png');
});
