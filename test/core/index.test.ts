import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import * as library from '../../core/index';
import { frame, HEADER, keys, moved, set } from '../models';
import { xfile } from '../server/cli/xfile';

const { check, exportGlb, info, pose, read, write, XFileError } = library;

const ROBOT = 'samples/robot.x';
const BROKEN = 'test/fixtures/cases/extra-closing-brace.x';
const JAPANESE = 'test/fixtures/cases/shift-jis-texture-name.x';

const open = (file: string, options = {}) => read(fs.readFileSync(file), options);
const printed = async (...args: string[]) => (await xfile(...args, '--format', 'json')).json()[0];

it('exports no more than is promised', () => {
  expect(Object.keys(library).sort()).toEqual(['XFileError', 'check', 'exportGlb', 'info', 'pose', 'read', 'write']);
});

describe('the same data as the command prints', () => {
  it('comes from info', async () => {
    expect({ file: ROBOT, ...info(open(ROBOT)) }).toEqual(await printed('info', ROBOT));
  });

  it('comes from check', async () => {
    const result = check(open(BROKEN));
    expect(result.diagnostics).not.toEqual([]);
    expect({ file: BROKEN, ...result }).toEqual(await printed('check', BROKEN));
  });

  it('comes from pose', async () => {
    const mix = JSON.parse(fs.readFileSync('samples/robot.xmix.json', 'utf8'));
    const files = { 'robot-dance.x': open('samples/robot-dance.x'), 'flag.x': open('samples/flag.x') };
    const result = pose(open(ROBOT), mix, { files });
    const expected = await printed('pose', '--mix', 'samples/robot.xmix.json', ROBOT);
    expect(JSON.parse(JSON.stringify({ file: ROBOT, ...result }))).toEqual(expected);
    expect(structuredClone(result)).toStrictEqual(result);
  });
});

describe('read', () => {
  it('takes text, also with a byte order mark', () => {
    const model = read(`\uFEFF${HEADER}${frame('A', moved(1, 2, 3))}`);
    expect(check(model).diagnostics).toEqual([]);
    expect(pose(model).frames.A.world).toEqual(moved(1, 2, 3));
  });

  it('guesses the encoding, unless it is told', () => {
    expect(info(open(JAPANESE)).textures).toEqual(info(open(JAPANESE, { encoding: 'Shift_JIS' })).textures);
    expect(info(open(JAPANESE)).textures).not.toEqual(info(open(JAPANESE, { encoding: 'latin1' })).textures);
  });

  it('leaves it to check to say that something is no model', () => {
    expect(check(read(Uint8Array.of(1, 2, 3))).diagnostics).toMatchObject([
      { code: 'header-invalid', line: 1, column: 1 },
    ]);
  });

  it('does not mind what becomes of the bytes', async () => {
    const bytes = fs.readFileSync(ROBOT);
    const model = read(bytes);
    bytes.fill(0);
    (await write(model)).bytes.fill(0);
    expect(info(read((await write(model)).bytes))).toEqual(info(open(ROBOT)));
  });
});

it('checks for some targets, and with other severities', () => {
  const [{ code }] = check(open(BROKEN)).diagnostics;
  expect(check(open(BROKEN), { rules: { [code]: 'hint' } }).diagnostics[0].severity).toBe('hint');
  expect(check(open(BROKEN)).refusedBy).not.toEqual([]);
  expect(check(open(BROKEN), { targets: [] }).refusedBy).toEqual([]);
});

it('poses what it can, and lists what a mix lacks', () => {
  const { frames, problems } = pose(read(HEADER + frame('__proto__')), { links: [{ file: 'constructor' }] });
  expect(Object.keys(frames)).toEqual(['__proto__']);
  expect(problems).toEqual([expect.stringContaining('not among the files')]);
});

describe('write', () => {
  it.each(['txt', 'bin', 'tzip', 'bzip'])('gives %s that reads as the same model', async (format) => {
    const { bytes } = await write(open(JAPANESE), format);
    expect(Buffer.from(bytes).toString('latin1', 8, 12).trim()).toBe(format);
    expect(info(read(bytes))).toEqual(info(open(JAPANESE)));
  });

  it('refuses to lose data', async () => {
    await expect(write(read(`${HEADER}Mesh { 3; 1.0; oops`), 'bin')).rejects.toThrow(XFileError);
  });
});

describe('exportGlb', () => {
  it('embeds textures, and reports those that it is not given', async () => {
    const whole = await exportGlb(open(ROBOT), { loadTexture: (name) => fs.readFileSync(`samples/${name}`) });
    expect(whole.notes).toEqual([]);
    expect(Buffer.from(whole.bytes).includes(fs.readFileSync('samples/robot.png'))).toBe(true);
    expect((await exportGlb(open(ROBOT))).notes).toEqual([{ message: expect.stringContaining('"robot.png"') }]);
    const { notes } = await exportGlb(open(ROBOT), { loadTexture: () => Promise.reject(new Error('Locked.')) });
    expect(notes).toEqual([{ message: 'The texture "robot.png" is left out. Locked.' }]);
  });

  it('takes an image as an ArrayBuffer too', async () => {
    const png = new Uint8Array(fs.readFileSync('samples/robot.png'));
    const { bytes } = await exportGlb(open(ROBOT), { loadTexture: () => png.buffer });
    expect(Buffer.from(bytes).includes(png)).toBe(true);
  });

  it('takes the sets of links', async () => {
    const files = { 'hop.x': read(HEADER + set('Hop', 'A', keys(2, [0, 0, 1, 0]))) };
    const { bytes } = await exportGlb(read(HEADER + frame('A')), { links: [{ file: 'hop.x' }], files });
    expect(Buffer.from(bytes).includes('"animations":[{"name":"Hop"')).toBe(true);
  });
});

it.each([write, exportGlb])('notes that a model has errors, as the command does', async (convert) => {
  const { notes } = await convert(read(`${HEADER}${frame('A')} AnimTicksPerSecond { 0; }`));
  expect(notes).toEqual([{ message: expect.stringContaining('The model has errors') }]);
});

it.each([
  ['no encoding "klingon"', () => read('', { encoding: 'klingon' })],
  ['not a model', () => info({})],
  ['no target "ogre"', () => check(read(''), { targets: ['ogre'] })],
  ['no rule "nope"', () => check(read(''), { rules: { nope: 'off' } })],
  ['no severity "loud"', () => check(read(''), { rules: { 'header-invalid': 'loud' } })],
  ['"blend" in the mix', () => pose(read(''), { blend: 'smooth' })],
  ['no format "obj"', () => write(read(''), 'obj')],
  ['nothing to export', () => exportGlb(read(HEADER))],
  ['link "a.x"', () => exportGlb(open(ROBOT), { links: [{ file: 'a.x' }] })],
  ['"ticksPerSecond"', () => exportGlb(open(ROBOT), { ticksPerSecond: 0 })],
])('throws an XFileError that says %s', async (words, call) => {
  const error = await Promise.resolve()
    .then(call)
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(XFileError);
  expect(error.message).toContain(words);
});
