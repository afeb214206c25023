import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { encode } from 'fast-png';
import { expect, it } from 'vitest';
import { CONVERT_REQUEST, FROM_TEXT_REQUEST, STORE_REQUEST, TO_TEXT_REQUEST } from '../../core/conversion-requests';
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

it('embeds the images that were picked in the preview, unless the named file has turned up since', async () => {
  const png = (red: number) =>
    Buffer.from(encode({ width: 1, height: 1, channels: 3, data: Uint8Array.of(red, 0, 0) }));
  const textured = (name: string) =>
    square([0, 0, 0], RED).replace('0.0;; }', `0.0;; TextureFilename { "${name}"; } }`);
  const meshes = [textured('lost.png'), textured('back.png'), square([0, 0, 0], RED), square([0, 0, 0], RED)];
  const images = { '1.png': png(1), '2.png': png(2), '3.png': png(3), 'back.png': png(4) };
  const at = scratch({ 'a.x': HEADER + meshes.join(''), ...images });
  const uriOf = (name: string) => pathToFileURL(at(name)).href;
  const picks = ['lost.png', 'back.png', '<#3>'].map((name, i) => ({ name, image: uriOf(`${i + 1}.png`) }));
  const { client } = await startEditor();
  const { bytes, notes } = await client.sendRequest(CONVERT_REQUEST, { uri: uriOf('a.x'), to: 'glb', picks });
  const glb = Buffer.from(bytes, 'base64');
  expect(notes).toEqual([]);
  expect(Object.keys(images).filter((name) => glb.includes(images[name]))).toEqual(['1.png', '3.png', 'back.png']);
  const { materials } = JSON.parse(glb.toString('utf8', 20, 20 + glb.readUint32LE(12)));
  expect(materials.map((each) => 'baseColorTexture' in each.pbrMetallicRoughness)).toEqual([true, true, false, true]);
});

it('stores a file on its disk, and replaces one only when asked', async () => {
  const at = scratch({ 'a.x': 'old', 'folder.x/b.x': '' });
  fs.chmodSync(at('a.x'), 0o600);
  const { mode } = fs.statSync(at('a.x'));
  const { client } = await startEditor();
  const store = (name: string, overwrite: boolean) =>
    client.sendRequest(STORE_REQUEST, { uri: pathToFileURL(at(name)).href, bytes: btoa('new'), overwrite });
  expect(await store('a.x', false)).toEqual({ refusal: 'Another program has made it meanwhile.' });
  expect(await store('folder.x', true)).toEqual({ refusal: 'It is not an ordinary file.' });
  expect(fs.readFileSync(at('a.x'), 'utf8')).toBe('old');
  for (const name of ['a.x', 'gone/c.x']) {
    expect(await store(name, true)).toEqual({ isStored: true });
    expect(fs.readFileSync(at(name), 'utf8')).toBe('new');
  }
  expect(fs.statSync(at('a.x')).mode).toBe(mode);
  expect(fs.readdirSync(at()).sort()).toEqual(['a.x', 'folder.x', 'gone']);
  expect(await client.sendRequest(STORE_REQUEST, { uri: 'vfs:/a.x', bytes: '', overwrite: true })).toEqual({
    isStored: false,
  });
});
