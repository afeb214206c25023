import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { diagnostic } from '../../../core/checks/diagnostic';
import { DEFAULT_OPTIONS } from '../../../core/checks/options';
import { fixFile } from '../../../server/cli/check/fix';
import { ModelChecker } from '../../../server/model-checker';
import { readModel } from '../../../server/model-file';
import { unmarked } from '../../core/checks/marked';
import { brokenBinary, scratch } from '../scratch';
import { xfile } from './xfile';

const model = (value: string, comment = ''): string =>
  unmarked(`// ${comment}\nCoords2d { ${value}; 0.0; } # ${comment}\nCoords2d { 0.0; ${value}; }\n`);
const [BROKEN, FIXED] = [model('1'), model('1.0')];
const latin1 = (text: string): Buffer => Buffer.from(text, 'latin1');
const isWindows = process.platform === 'win32';

describe('check --fix', () => {
  it('says that it would fix more than is listed where problems are folded', async () => {
    const at = scratch({ 'a.x': unmarked('Coords2d { 1; 0.0; }\n'.repeat(9)) });
    expect((await xfile('check', at())).out).toContain('--fix would fix 1 problem, and the others like it.');
  });

  it('fixes, says so, and then has nothing to write', async () => {
    const at = scratch({ 'a.x': BROKEN });
    expect((await xfile('check', at())).out).toMatch(/--fix would fix \d problems?\./);
    expect(await xfile('check', '--fix', at())).toMatchObject({
      exit: 0,
      out: expect.stringMatching(
        /a\.x: fixed 2 problems\n\nChecked 1 file: no errors or warnings\.\nFixed 2 problems\.$/,
      ),
    });
    expect([fs.readFileSync(at('a.x'), 'utf8'), fs.readdirSync(at())]).toEqual([FIXED, ['a.x']]);
    const { ino, mtimeMs } = fs.statSync(at('a.x'));
    expect((await xfile('check', '--fix', '--format=json', at())).json()).toMatchObject([{ fixed: 0 }]);
    expect(fs.statSync(at('a.x'))).toMatchObject({ ino, mtimeMs });
  });

  it.each<[string, (value: string) => Buffer]>([
    ['CRLF and a byte order mark', (value) => Buffer.from(`\ufeff${model(value, '表😀').replaceAll('\n', '\r\n')}`)],
    ['UTF-16', (value) => Buffer.from(`\ufeff${model(value, '表')}`, 'utf16le')],
    ['UTF-16 BE', (value) => Buffer.from(model(value, '表'), 'utf16le').swap16()],
    // The first character has two codes, and the last bytes are none at all.
    ['Shift-JIS', (value) => latin1(model(value, '\x87\x90\x82\xb1\x82\xea\x82\xcd\x98\x72\x82\xc5\x82\xb7 \xff\x85'))],
    ['mixed line ends', (value) => Buffer.from(model(value).replace('\n', '\r\n'))],
  ])('keeps every other byte, with %s', async (name, bytesOf) => {
    const file = scratch({ 'a.x': bytesOf('1') })('a.x');
    await xfile('check', '--fix', `--encoding=${name === 'Shift-JIS' ? name : 'auto'}`, file);
    expect(fs.readFileSync(file)).toEqual(bytesOf('1.0'));
  });

  it('does not guess, nor fix what is switched off', async () => {
    const text = `${BROKEN}Frame Arm {}\nFrame Body { { Amr } }\n`;
    const file = scratch({ 'a.x': text })('a.x');
    const result = await xfile('check', '--fix', '--rule=integer-as-float=off', file);
    expect(result).toMatchObject({ exit: 1, out: expect.stringContaining('[reference-unknown]') });
    expect(fs.readFileSync(file, 'utf8')).toBe(text);
  });

  it.each([
    ['binary or compressed', Buffer.from(brokenBinary())],
    ['does not start with "xof "', Buffer.from('MEMORY { /* flash */ } }')],
  ])('leaves a file alone, and says so: %s', async (reason, bytes) => {
    const file = scratch({ 'a.x': bytes })('a.x');
    expect(await xfile('check', '--fix', file)).toMatchObject({ exit: 1, err: expect.stringContaining(reason) });
    expect(fs.readFileSync(file)).toEqual(bytes);
  });

  it.skipIf(isWindows)('keeps the mode, and a link', async () => {
    const at = scratch({ 'real/a.x': BROKEN });
    fs.chmodSync(at('real/a.x'), 0o662);
    fs.symlinkSync('real/a.x', at('link.x'));
    await xfile('check', '--fix', at('link.x'));
    expect(fs.readlinkSync(at('link.x'))).toBe('real/a.x');
    expect(fs.readFileSync(at('real/a.x'), 'utf8')).toBe(FIXED);
    expect(fs.statSync(at('real/a.x')).mode & 0o777).toBe(0o662);
  });

  it.skipIf(process.getuid?.() === 0)('does not go over a read-only file, and still checks it', async () => {
    const file = scratch({ 'a.x': BROKEN })('a.x');
    fs.chmodSync(file, 0o444);
    expect(await xfile('check', '--fix', file)).toMatchObject({
      exit: 2,
      out: expect.stringContaining('[integer-as-float]'),
      err: expect.stringContaining('no permission to write'),
    });
    expect(fs.readFileSync(file, 'utf8')).toBe(BROKEN);
  });
});

describe('fixFile', () => {
  it('does not write over a change that was made meanwhile', async () => {
    const at = scratch({ 'a.x': BROKEN });
    const read = await readModel(at('a.x'), undefined);
    fs.writeFileSync(at('a.x'), model('2'));
    const fixing = await fixFile(read, new ModelChecker(DEFAULT_OPTIONS, async () => []));
    expect(fixing).toMatchObject({ fixed: 0, hasFailed: true, note: expect.stringContaining('changed it meanwhile') });
    expect([fs.readFileSync(at('a.x'), 'utf8'), fs.readdirSync(at())]).toEqual([model('2'), ['a.x']]);
  });

  it('makes the other fixes when the code page cannot hold one', async () => {
    const file = scratch({ 'a.x': latin1(model('1', 'é')) })('a.x');
    const edit = { start: BROKEN.indexOf('//') + 2, end: BROKEN.indexOf('//') + 2, text: '表' };
    const foreign = diagnostic('texture-missing', edit, '', [{ title: '', isSafe: true, edits: () => [edit] }]);
    const checker = new ModelChecker(DEFAULT_OPTIONS, async () => [foreign]);
    const { note } = await fixFile(await readModel(file, 'windows1252'), checker);
    expect(note).toBe('Left out 1 fix that Western (Windows-1252) cannot hold.');
    expect(fs.readFileSync(file)).toEqual(latin1(model('1.0', 'é')));
  });
});
