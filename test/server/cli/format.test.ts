import fs from 'node:fs';
import { expect, it } from 'vitest';
import { HEADER } from '../../models';
import { brokenBinary, scratch } from '../scratch';
import { xfile } from './xfile';

const MESSY = `${HEADER}Frame A{Frame B{}}`;
const TIDY = `${HEADER}Frame A {\n  Frame B { }\n}\n`;

it('formats the models of a folder, and names those that changed', async () => {
  const at = scratch({ 'messy.x': MESSY, 'tidy.x': TIDY, 'binary.x': brokenBinary(), 'linker.x': 'SECTIONS{}' });
  expect(await xfile('format', at())).toMatchObject({ exit: 0, out: `Formatted ${at('messy.x')}`, err: '' });
  expect(fs.readFileSync(at('messy.x'), 'utf8')).toBe(TIDY);
  expect(fs.readFileSync(at('linker.x'), 'utf8')).toBe('SECTIONS{}');
});

it('says that it passes over a binary file that was named', async () => {
  const at = scratch({ 'binary.x': brokenBinary() });
  expect(await xfile('format', at('binary.x'))).toMatchObject({ exit: 0, err: expect.stringContaining('Passed over') });
});

it('writes nothing with --check', async () => {
  const at = scratch({ 'messy.x': MESSY, 'tidy.x': TIDY });
  const { exit, json } = await xfile('format', '--check', '--format=json', at());
  expect([exit, json().map(({ status }) => status)]).toEqual([1, ['unformatted', 'unchanged']]);
  expect(fs.readFileSync(at('messy.x'), 'utf8')).toBe(MESSY);
  expect((await xfile('format', '--check', at('tidy.x'))).exit).toBe(0);
});

it('keeps the bytes of names and comments', async () => {
  // The last character has a second code in Shift-JIS, and the one before ends in the byte of a brace.
  const name = '\x82\xa0\x82\xa2\x96\x7b\xed\x40';
  const at = scratch({ 'a.x': Buffer.from(`${HEADER}Frame ${name} {//${name}\nFrame B{}}`, 'latin1') });
  await xfile('format', '--indent=tab', '--encoding=shiftjis', at('a.x'));
  expect(fs.readFileSync(at('a.x'), 'latin1')).toBe(`${HEADER}Frame ${name} { //${name}\n\tFrame B { }\n}\n`);
});

it('leaves a file whose braces do not pair up', async () => {
  const at = scratch({ 'a.x': `${MESSY}}` });
  const { exit, err } = await xfile('format', at('a.x'));
  expect([exit, err]).toEqual([1, expect.stringContaining('Not formatted. Line 2 has to be mended first.')]);
  expect(fs.readFileSync(at('a.x'), 'utf8')).toBe(`${MESSY}}`);
});

it('refuses an indentation that it does not know', async () => {
  expect(await xfile('format', '--indent=wide', 'a.x')).toMatchObject({
    exit: 2,
    err: expect.stringContaining('"wide"'),
  });
});
