import { describe, expect, it } from 'vitest';
import { version } from '../../../package.json';
import { keyed, MATERIAL, TRIANGLE, unmarked } from '../../core/checks/marked';
import { brokenBinary, scratch } from '../scratch';
import { xfile } from './xfile';

const KEYS = ['0;3;0.0,0.0,0.0;;,', '4800;3;10.0,0.0,0.0;;;'];
const SOUND = unmarked(keyed('2;', '2;', ...KEYS).replace('Arm {}', `Arm { Mesh { ${TRIANGLE} } }`));
const BROKEN = SOUND.replace('2;\n2;', '2;\n12;');
const textured = (name: string): string => unmarked(`Material { ${MATERIAL} TextureFilename { "${name}"; } }`);

describe('check', () => {
  it('prints one JSON object for each file, counting from 1', async () => {
    const at = scratch({ 'a.x': SOUND, 'b.x': BROKEN });
    const { exit, json } = await xfile('check', '--format', 'json', at('a.x'), at('b.x'));
    const message = expect.stringContaining('nKeys says 12, but 2 keys follow.');
    expect(json()).toEqual([
      { file: at('a.x'), diagnostics: [], refusedBy: [] },
      {
        file: at('b.x'),
        diagnostics: [{ code: 'key-count', severity: 'error', line: 6, column: 1, endLine: 6, endColumn: 3, message }],
        refusedBy: expect.any(Array),
      },
    ]);
    expect(exit).toBe(1);
  });

  it('searches folders for models only', async () => {
    const utf16 = Buffer.from(`\ufeff${SOUND}`, 'utf16le');
    const at = scratch({ 'b.X': SOUND, 'a/deep.x': utf16, 'bad.x': 'xof 03', 'memory.x': 'MEMORY {}', 'c.txt': SOUND });
    const { json } = await xfile('check', '--format=json', at());
    expect(json().map(({ file }) => file)).toEqual([at('a/deep.x'), at('b.X'), at('bad.x')]);
    expect(await xfile('check', scratch({})())).toMatchObject({ exit: 0, out: 'Found no DirectX .x files.' });
  });

  it('expands wildcards, which shells on Windows do not', async () => {
    const at = scratch({ 'a (1).x': SOUND, 'a (2).X': SOUND, 'b.x': SOUND });
    const { json } = await xfile('check', '--format=json', at('a (?).*'));
    expect(json().map(({ file }) => file)).toEqual([at('a (1).x'), at('a (2).X')]);
  });

  it('skips what a wildcard matches that is not DirectX, but not a file that is named', async () => {
    const at = scratch({ 'a.x': SOUND, 'link.x': 'SECTIONS { }' });
    const { json } = await xfile('check', '--format=json', at('*.x'), at('link.x'));
    expect(json().map(({ file }) => file)).toEqual([at('a.x'), at('link.x')]);
  });

  it('does not skip a model whose header white space hides', async () => {
    const { json } = await xfile('check', '--format=json', '--target=Direct3D', scratch({ 'a.x': `\n ${SOUND}` })());
    expect(json()).toMatchObject([{ refusedBy: ['d3dx'] }]);
  });

  it('refuses UTF-16 for every loader', async () => {
    const at = scratch({ 'a.x': Buffer.from(`\ufeff${SOUND}`, 'utf16le') });
    expect((await xfile('check', '--format=json', at())).json()).toMatchObject([
      { refusedBy: ['d3dx', 'assimp', 'irrlicht'] },
    ]);
  });

  it('puts the help for each code into a SARIF log, and no link to this computer', async () => {
    const { out } = await xfile('check', '--format=sarif', scratch({ 'a.x': SOUND })('a.x'));
    expect(out).toContain('**Safe fix:** Correct the count.');
    expect(out).not.toContain('helpUri');
  });

  it('goes on past a file that cannot be opened', async () => {
    const at = scratch({ 'b.x': BROKEN });
    const { exit, err, json } = await xfile('check', '--format=json', at('gone.x'), at('b.x'));
    expect(exit).toBe(2);
    expect(err).toBe(`xfile: ${at('gone.x')}: There is no such file or folder.`);
    expect(json()).toMatchObject([
      { error: 'There is no such file or folder.' },
      { diagnostics: [{ code: 'key-count' }] },
    ]);
  });

  it('places a problem in a binary file by its object', async () => {
    const file = scratch({ 'a.x': brokenBinary() })('a.x');
    const path = 'Frame Arm > AnimTicksPerSecond';
    expect((await xfile('check', file)).out).toContain(`${file}: ${path}: error: AnimTicksPerSecond is 0`);
    expect((await xfile('check', '--format=json', file)).json()[0].diagnostics).toMatchObject([
      { path, line: 1, column: 1 },
    ]);
  });

  it('warns of a texture unless a folder has it', async () => {
    const at = scratch({ 'models/a.x': textured('skin.png'), 'art/skin.png': '', 'other/hair.png': '' });
    const model = at('models/a.x');
    expect(await xfile('check', model)).toMatchObject({ exit: 0, out: expect.stringContaining('[texture-missing]') });
    const clean = 'Checked 1 file: no errors or warnings.';
    expect((await xfile('check', '--texture-folder', at('art'), '--texture-folder', at('other'), model)).out).toBe(
      clean,
    );
    expect((await xfile('check', at())).out).toBe(clean);
  });
});

describe('info', () => {
  it('answers for a broken file too', async () => {
    const file = scratch({ 'b.x': BROKEN })('b.x');
    const { exit, err, json } = await xfile('info', '--format', 'json', file);
    const sets = [{ name: 'Wave', ticks: 4800, ticksPerSecond: 4800 }];
    expect(json()).toEqual([{ file, frames: 1, meshes: 1, vertices: 3, triangles: 1, sets, textures: [] }]);
    expect(exit).toBe(1);
    expect(err).toContain('has errors');
  });

  it('lays the answer out for people', async () => {
    const { out } = await xfile('info', scratch({ 'a.x': SOUND })('a.x'));
    expect(out).toContain('  Triangles  1\n  Sets       Wave  1 s (4800 ticks at 4800 a second)\n  Textures   none');
  });

  it('says when the rate is assumed, and when the preview guesses another', async () => {
    const textOf = async (text: string) => (await xfile('info', scratch({ 'a.x': text })('a.x'))).out;
    const unrated = SOUND.replace('AnimTicksPerSecond { 4800; }', '');
    expect(await textOf(SOUND)).not.toContain('Direct3D');
    expect(await textOf(unrated)).toMatch(/timed as Direct3D plays it\.\s*$/);
    expect(await textOf(unrated.replace('4800;', '20;'))).toContain('the preview plays 25 a second');
  });

  it('reads names in the encoding that it is told', async () => {
    const file = scratch({ 'a.x': Buffer.from(textured('\x94\xa7.png'), 'latin1') })('a.x');
    const texturesIn = async (encoding: string) =>
      (await xfile('info', '--format=json', '--encoding', encoding, file)).json()[0].textures;
    expect(await texturesIn('Shift-JIS')).toEqual(['肌.png']);
    expect(await texturesIn('cp1252')).toEqual(['”§.png']);
  });

  it('keeps text from a file from steering the terminal', async () => {
    const name = '\x1b[2J\u009b\u202e.png';
    const file = scratch({ 'a.x': textured(name) })('a.x');
    const answers = [await xfile('info', file), await xfile('check', file), await xfile('info', '--format=json', file)];
    for (const { out } of answers) expect([...'\x1b\u009b\u202e'].filter((char) => out.includes(char))).toEqual([]);
    expect(answers[2].json()[0].textures).toEqual([name]);
  });
});

describe('pose', () => {
  const mix = JSON.stringify({ states: [{ set: 'Wave', time: 0.5 }] });

  it('plays a mix, also one that Notepad saved', async () => {
    const at = scratch({ 'a.x': SOUND, 'mix.json': `\ufeff${mix}` });
    const [{ frames, bounds }] = (await xfile('pose', '--format=json', '--mix', at('mix.json'), at('a.x'))).json();
    expect(frames.Arm.world.slice(12)).toEqual([5, 0, 0, 1]);
    expect(bounds).toEqual({ min: [5, 0, 0], max: [6, 1, 0] });
    expect((await xfile('pose', '--mix', at('mix.json'), at('a.x'))).out).toMatch(/Arm +5\.0000 +0\.0000 +0\.0000/);
  });

  it('gives the first frame of each name, whatever the name', async () => {
    const moved = 'FrameTransformMatrix { 1.0,0,0,0, 0,1.0,0,0, 0,0,1.0,0, 7.0,0,0,1.0;; }';
    const file = scratch({ 'a.x': unmarked(`Frame __proto__ { ${moved} } Frame __proto__ {}`) })('a.x');
    const [{ frames, bounds }] = (await xfile('pose', '--format=json', file)).json();
    expect(Object.keys(frames)).toEqual(['__proto__']);
    expect(Object.values<{ local: number[] }>(frames)[0].local[12]).toBe(7);
    expect(bounds).toBeNull();
  });

  it.each([
    ['{', 'It is not JSON'],
    ['{"blend": "most"}', '"blend" in the mix'],
  ])('explains the mix %s', async (text, explanation) => {
    const at = scratch({ 'a.x': SOUND, 'mix.json': text });
    const result = await xfile('pose', '--mix', at('mix.json'), at('a.x'));
    expect(result).toMatchObject({ exit: 2, out: '', err: expect.stringContaining(explanation) });
  });
});

describe('calls', () => {
  it.each(['check', 'info', 'pose', 'lsp'])('has help for %s', async (command) => {
    expect(await xfile(command, '--help')).toMatchObject({
      exit: 0,
      out: expect.stringContaining(`Usage: xfile ${command}`),
    });
    expect((await xfile('--help')).out).toContain(`  ${command} `);
  });

  it('has a version', async () => {
    expect(await xfile('--version')).toMatchObject({ exit: 0, out: version });
  });

  it.each([
    [[], 'Usage: xfile COMMAND'],
    [['constructor'], 'There is no command "constructor". Use check, '],
    [['check'], 'Name at least one file'],
    [['check', '--colour', 'a.x'], "Unknown option '--colour'"],
    [['check', '--format', 'xml', 'a.x'], 'text, json or sarif'],
    [['info', '--format', 'sarif', 'a.x'], 'text or json'],
    [['check', '--target', 'unity', 'a.x'], 'Use d3dx, assimp, irrlicht'],
    [['check', '--rule', 'key-cuont=off', 'a.x'], 'Did you mean key-count?'],
    [['check', '--rule', 'key-count', 'a.x'], 'one of error, warning, info, hint, off'],
    [['check', '--encoding', 'ebcdic', 'a.x'], 'shiftjis'],
    [['check', '--texture-folder', 'nowhere', 'a.x'], 'is not a folder'],
    [['info', 'samples'], 'It is a folder'],
    [['lsp'], '--stdio'],
  ])('refuses %j', async (args, explanation) => {
    expect(await xfile(...args)).toMatchObject({ exit: 2, out: '', err: expect.stringContaining(explanation) });
  });
});
