import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { frame, HEADER, IDENTITY, keys, RED, set, square } from '../../models';
import { brokenBinary, scratch } from '../scratch';
import { xfile } from './xfile';

const MODEL = HEADER + frame('A', IDENTITY, square([0, 0, 0], RED));
const encodingOf = (file: string) => fs.readFileSync(file).toString('latin1', 8, 12).trim();

describe('xfile convert', () => {
  it('writes the encoding that is asked for, or else text, and leaves nothing else behind', async () => {
    const at = scratch({ 'a.x': `${MODEL}// note` });
    const { exit, out } = await xfile('convert', at('a.x'), at('b.x'), '--to', 'bzip');
    expect([exit, out]).toEqual([
      0,
      expect.stringMatching(/^Wrote .*b\.x \(bzip, \d+ bytes\)\.\n {2}Line \d+: .*comments/),
    ]);
    const json = (await xfile('convert', at('b.x'), at('c.x'), '--format', 'json')).json();
    const size = fs.statSync(at('c.x')).size;
    expect(json).toEqual([{ file: at('b.x'), output: at('c.x'), to: 'txt', written: true, size, notes: [] }]);
    expect(fs.readdirSync(at()).map((name) => encodingOf(at(name)))).toEqual(['txt', 'bzip', 'txt']);
  });

  it('replaces a file, also the one that it reads, only with --force', async () => {
    const at = scratch({ 'a.x': MODEL });
    const call = ['convert', at('a.x'), at('a.x'), '--to', 'bin'];
    expect(await xfile(...call)).toMatchObject({ exit: 2, err: expect.stringContaining('--force') });
    expect(fs.readFileSync(at('a.x'), 'utf8')).toBe(MODEL);
    expect([(await xfile(...call, '--force')).exit, encodingOf(at('a.x'))]).toEqual([0, 'bin']);
  });

  it('leaves the old file alone if it refuses', async () => {
    const at = scratch({ 'a.x': `${HEADER}Frame A {`, 'b.x': 'old' });
    const { exit, json } = await xfile('convert', at('a.x'), at('b.x'), '--to=bin', '--force', '--format=json');
    expect([exit, json()]).toMatchObject([
      1,
      [{ written: false, line: 2, error: expect.stringContaining('never closed') }],
    ]);
    expect(fs.readFileSync(at('b.x'), 'utf8')).toBe('old');
  });

  it('converts a model with an error that loses nothing, and says so', async () => {
    const at = scratch({ 'a.x': brokenBinary() });
    const { exit, out } = await xfile('convert', at('a.x'), at('b.x'));
    expect([exit, out, encodingOf(at('b.x'))]).toEqual([1, expect.stringContaining('has errors'), 'txt']);
  });

  it('says that an export leaves out an object whose type is misspelt', async () => {
    const at = scratch({ 'a.x': `${MODEL}\nFrmae Arm { }` });
    const { exit, out } = await xfile('convert', at('a.x'), at('a.glb'));
    expect(exit).toBe(0);
    expect(out).toMatch(/An object is left out\. Line \d+: No template is called "Frmae"/);
  });

  it.each([
    [['a.x'], 'Name two files'],
    [['none.x', 'b.x'], 'no such file'],
    [['a.x', 'none/b.x'], 'folder does not exist'],
    [['a.x', 'folder', '--force'], 'It is a folder'],
    [['a.x', 'folder'], 'It is a folder'],
    [['a.x', 'b.FBX'], 'cannot write .fbx'],
    [['a.x', '-'], 'standard output'],
    [['a.x', 'b.x', '--to=glb'], 'end the name in .glb'],
    [['a.x', 'b.x', '--to=zip'], '--to is txt'],
    [['a.x', 'b.gltf'], '.glb'],
    [['a.x', 'b.glb', '--to=bin'], 'leave out --to'],
    [['a.x', 'b.x', '--link=a.x'], '--link is only'],
    [['a.x', 'b.glb', '--link=none.x'], 'It links "none.x"'],
  ])('cannot run with %j', async (args, reason) => {
    const at = scratch({ 'a.x': MODEL, 'folder/kept': '' });
    const { exit, err } = await xfile('convert', ...args.map((arg) => (arg.startsWith('-') ? arg : at(arg))));
    expect([exit, err, fs.readdirSync(at())]).toEqual([2, expect.stringContaining(reason), ['a.x', 'folder']]);
  });

  it(
    'exports to glTF with the textures of a folder, and the sets of links and of a mix',
    { timeout: 60_000 },
    async () => {
      const clip = (name: string) => HEADER + set(name, 'A', keys(2, [0, 0, 0, 0], [4800, 1, 0, 0]));
      const uvs = 'MeshTextureCoords { 4; 0.0;1.0;, 0.0;0.0;, 1.0;0.0;, 1.0;1.0;; }';
      const mesh = square([0, 0, 0], RED, uvs).replace('0.0;; }', '0.0;; TextureFilename { "skin.png"; } }');
      const at = scratch({
        'model/a.x': HEADER + frame('A', IDENTITY, mesh),
        'model/walk.x': clip('Walk'),
        'run.x': clip('Run'),
        'model/a.xmix.json': JSON.stringify({ links: [{ file: 'walk.x' }] }),
        'images/skin.png': fs.readFileSync('samples/robot.png'),
      });
      const flags = ['--texture-folder', at('images'), '--link', at('run.x'), '--mix', at('model/a.xmix.json')];
      expect((await xfile('convert', at('model/a.x'), at('a.glb'), ...flags)).exit).toBe(0);
      const glb = fs.readFileSync(at('a.glb'));
      const { animations, images } = JSON.parse(glb.toString('utf8', 20, 20 + glb.readUint32LE(12)));
      expect([animations.map(({ name }) => name), images.length]).toEqual([['Walk', 'Run'], 1]);
      const { out } = await xfile('convert', at('model/a.x'), at('b.glb'));
      expect(out).toMatch(/skin\.png.*\n.*--texture-folder.*\n.*a\.xmix\.json.*--mix/);
      expect(out).not.toContain('setting');
    },
  );
});
