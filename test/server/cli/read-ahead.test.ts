import fs from 'node:fs';
import { expect, it } from 'vitest';
import { readAhead } from '../../../server/cli/read-ahead';
import { unmarked } from '../../core/checks/marked';
import { scratch } from '../scratch';
import { xfileWith } from './xfile';

const SOUND = unmarked('Frame Arm {}\n');
const EXTRA_BRACE = `${SOUND}}\n`;
const textOf = (bytes?: Uint8Array) => bytes && new TextDecoder().decode(bytes);

it('reads the first model of a check, and nothing for another command', async () => {
  const at = scratch({ 'A.X': SOUND, 'b.x': EXTRA_BRACE });
  const headStart = readAhead(['check', '--format', 'json', at('A.X'), at('b.x')]);
  expect(headStart).toMatchObject({ file: at('A.X'), size: SOUND.length });
  expect(textOf(await headStart?.bytes)).toBe(SOUND);
  expect(readAhead(['convert', at('A.X'), at('b.x')])).toBeUndefined();
  expect(readAhead(['check', at()])).toBeUndefined();
});

it.each(['missing.x', 'folder.x'])('leaves %s to the check itself', async (name) => {
  const args = ['check', scratch({ 'folder.x/a.x': SOUND })(name)];
  const headStart = readAhead(args);
  expect(headStart).toBeUndefined();
  expect((await xfileWith(headStart, args)).exit).toBe(name === 'missing.x' ? 2 : 0);
});

it('checks the bytes that were read ahead', async () => {
  const file = scratch({ 'a.x': SOUND })('a.x');
  const headStart = { file, size: EXTRA_BRACE.length, bytes: Promise.resolve(new TextEncoder().encode(EXTRA_BRACE)) };
  expect((await xfileWith(headStart, ['check', file])).out).toContain('brace-extra');
});

it('reads a file again that has been fixed meanwhile', async () => {
  const at = scratch({ 'a.x': EXTRA_BRACE });
  const args = ['check', '--fix', at(), at('a.x')];
  const headStart = readAhead(args);
  await headStart?.bytes;
  const { exit, out, err } = await xfileWith(headStart, args);
  expect({ exit, err }).toEqual({ exit: 0, err: '' });
  expect(out).toContain('Fixed 1 problem.');
  expect(fs.readFileSync(at('a.x'), 'utf8').trim()).toBe(SOUND.trim());
});
