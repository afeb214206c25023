import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { CONVERT_REQUEST, FROM_TEXT_REQUEST, TO_TEXT_REQUEST } from '../../core/conversion-requests';
import { frame, HEADER, IDENTITY, RED, square } from '../models';
import { startEditor } from './editor';
import { brokenBinary, scratch } from './scratch';

it('says why a file is not converted, and which link is left out', { timeout: 60_000 }, async () => {
  const at = scratch({ 'a.x': HEADER + frame('A', IDENTITY, square([0, 0, 0], RED)), 'empty.x': HEADER });
  const uriOf = (name: string) => pathToFileURL(at(name)).href;
  const { client } = await startEditor();
  const convert = (name: string, more: object) => client.sendRequest(CONVERT_REQUEST, { uri: uriOf(name), ...more });
  expect(await convert('none.x', { to: 'bin' })).toEqual({ refusal: 'There is no such file or folder.' });
  expect(await convert('empty.x', { to: 'glb' })).toEqual({ refusal: expect.stringContaining('nothing to export') });
  expect(await convert('a.x', { to: 'glb', links: [{ uri: uriOf('none.x'), scale: 1, retarget: false }] })).toEqual({
    bytes: expect.stringMatching(/^Z2xURg/), // "glTF"
    notes: ['The sets of "none.x" are left out. There is no such file or folder.'],
  });
});

it('gives binary data as text, and takes that back unless data would be lost', async () => {
  const { client } = await startEditor();
  const bytes = Buffer.from(brokenBinary()).toString('base64');
  const { text, storage } = await client.sendRequest(TO_TEXT_REQUEST, { bytes });
  expect(await client.sendRequest(FROM_TEXT_REQUEST, { text, storage })).toEqual({ bytes, notes: [] });
  expect(await client.sendRequest(FROM_TEXT_REQUEST, { text: `${text}Frame {`, storage })).toEqual({
    refusal: expect.stringMatching(/^Line 8: .*never closed/),
  });
});
