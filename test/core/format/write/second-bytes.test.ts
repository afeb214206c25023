import { expect, it } from 'vitest';
import { readBytes } from '../../../../core/format/bytes';
import { convertBytes } from '../../../../core/format/write/convert';
import { bytesAfterEditing, textForEditing } from '../../../../core/format/write/editing';
import { withSecondBytesEscaped } from '../../../../core/format/write/second-bytes';
import { HEADER } from '../../../models';

it('gives the text of a binary model the bytes that a conversion gives it', async () => {
  const options = { encoding: 'shiftjis' } as const;
  const model = Buffer.from(`${HEADER}TextureFilename { "\x95\x5c\x8e\xa6.png"; }`, 'latin1');
  const binary = (await convertBytes(model, 'bin', options)).bytes;
  const { text, storage } = textForEditing(binary, options);
  const { bytes } = bytesAfterEditing(withSecondBytesEscaped(text, 'shiftjis'), { ...storage, encoding: 'txt' });
  expect(Buffer.from(bytes).toString('latin1')).toContain('"\x95\x5c\x5c\x8e\xa6.png"');
  expect(Buffer.from(bytes)).toEqual(Buffer.from((await convertBytes(binary, 'txt', options)).bytes));
  expect(readBytes(bytes, options).tree.objects[0].piece.values.strings).toEqual(['表示.png']);
});

it.each(['Frame 表 {}', '// "表"', '"tex\\表.png"', '"表\\示.png"'])('leaves %s alone', (text) => {
  expect(withSecondBytesEscaped(text, 'shiftjis')).toBe(text);
});
