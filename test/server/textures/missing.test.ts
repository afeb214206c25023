import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { readText } from '../../../core/format/document';
import { TextureChecker } from '../../../server/textures/missing';

let root: string;
beforeEach(() => void (root = fs.mkdtempSync(path.join(os.tmpdir(), 'xfile-textures-'))));
afterEach(() => fs.rmSync(root, { recursive: true }));

function create(file: string): void {
  fs.mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
  fs.writeFileSync(path.join(root, file), '');
}

const newChecker = (...configured: string[]) =>
  new TextureChecker({ workspace: [path.join(root, 'game')], configured });
const named = (name: string) => `TextureFilename { "${name.replaceAll('\\', '\\\\')}"; }`;

/** The warnings on materials with the given children, each with the text that it marks. */
async function findings(checker: TextureChecker, ...children: string[]) {
  const materials = children.map((child) => `Material { 1.;1.;1.;1.;; 0.; 0.;0.;0.;; 0.;0.;0.;; ${child} }`);
  const text = ['xof 0303txt 0032', ...materials].join('\n');
  const diagnostics = await checker.check(readText(text), path.join(root, 'game/models/hero.x'));
  return diagnostics.map((found) => ({ ...found, marked: text.slice(found.start, found.end) }));
}

async function warnings(checker: TextureChecker, ...children: string[]) {
  return (await findings(checker, ...children)).filter(({ code }) => code === 'texture-missing');
}

it.each([
  ['C:\\art\\skin.png', 'texture-absolute', '../tex/Skin.PNG', false],
  ['C:\\art\\FACE.png', 'texture-absolute', 'face.png', true],
  ['..\\TEX\\skin.png', 'texture-case', '..\\\\tex\\\\Skin.PNG', true],
  ['./Face.png*shine.sph', 'texture-case', './face.png', true],
])('repairs the name %s', async (name, code, text, isSafe) => {
  for (const file of ['tex/Skin.PNG', 'models/face.png', 'models/shine.sph']) create(`game/${file}`);
  const found = await findings(newChecker(), named(name));
  expect(found).toMatchObject([{ code, fixes: [{ isSafe }] }]);
  expect(found[0].fixes?.[0].edits()).toMatchObject([{ text }]);
});

it('marks each name that is not found', async () => {
  create('game/tex/Skin.PNG');
  const effect = 'EffectInstance { "a.fx"; EffectParamString { "g_tex"; "bump.dds"; } }';
  expect(await warnings(newChecker(), named('C:\\art\\skin.png'), named('skin.png*shine.sph'), effect)).toMatchObject([
    { code: 'texture-missing', marked: '"skin.png*shine.sph"', message: expect.stringMatching(/^Texture "shine.sph"/) },
    { code: 'texture-missing', marked: '"bump.dds"', severity: 'warning' },
  ]);
});

it('advises the flag, as the command has no settings', async () => {
  expect(await warnings(newChecker(), named('a.png'))).toMatchObject([
    { message: 'Texture "a.png" was not found. Put it beside the model, or add its folder to --texture-folder.' },
  ]);
});

it('reads a folder outside the workspace only once it is configured', async () => {
  create('art/a.png');
  const use = named(path.join(root, 'art/a.png'));
  expect(await warnings(newChecker(), use)).toMatchObject([{ message: expect.stringContaining('leads outside') }]);
  expect(await warnings(newChecker('..\\art'), use)).toEqual([]);
  expect(await warnings(newChecker(path.join(root, 'art')), use)).toEqual([]);
});

it('follows a link only if it is a configured folder itself', async () => {
  create('art/a.png');
  create('game/models/hero.x');
  fs.symlinkSync(path.join(root, 'art'), path.join(root, 'game/models/art'), 'junction');
  fs.symlinkSync(path.join(root, 'game'), path.join(root, 'game/loop'), 'junction');
  expect(await warnings(newChecker(), named('art/a.png'))).toMatchObject([
    { message: expect.stringContaining('links') },
  ]);
  expect(await warnings(newChecker('models/art'), named('art/a.png'))).toEqual([]);
});

it('does not judge case by a file in another folder', async () => {
  create('game/models/other/Skin.png');
  expect(await findings(newChecker(), named('tex/skin.png'))).toEqual([]);
  expect(await findings(newChecker(), named('other/skin.png'))).toMatchObject([{ code: 'texture-case' }]);
});
