import { beforeEach, describe, expect, it, vi } from 'vitest';
import type { Memento } from 'vscode';
import { TextureProvider } from '../../../client/textures/provider';
import type { TextureFile } from '../../../core/preview-messages';
import { unnamedTexture } from '../../../core/textures/picks';
import { newWorld, Uri, type World } from './fake-vscode';

vi.mock('vscode', () => import('./fake-vscode'));
vi.useFakeTimers();

const MISSING = expect.stringContaining('was not found');

let world: World;
let memory: Memento;
let sent: TextureFile[];

beforeEach(() => {
  world = newWorld();
  sent = [];
  const stored = new Map<string, string>();
  memory = {
    keys: () => [...stored.keys()],
    get: (key: string) => JSON.parse(stored.get(key) ?? 'null') ?? undefined,
    update: async (key, value) => void stored.set(key, JSON.stringify(value)),
  };
});

function open(names: string[], model = 'file:///game/models/hero.x'): TextureProvider {
  const provider = new TextureProvider(Uri.parse(model), memory, (_, file) => sent.push(file));
  provider.want(names);
  return provider;
}

/** The contents and problems that were sent since the last call. */
async function answers(): Promise<string[]> {
  await vi.advanceTimersByTimeAsync(1000);
  return sent.splice(0).map((file) => ('bytes' in file ? new TextDecoder().decode(file.bytes) : file.problem));
}

describe('wanting', () => {
  beforeEach(() => world.write('/game/tex/a.png', 'A'));

  it('answers each name once, and again only after it was out of use', async () => {
    const provider = open(['a.png', 'a.png']);
    provider.want(['a.png', 'b.png']);
    expect(await answers()).toEqual(['A', MISSING]);
    provider.want(['b.png']);
    provider.want(['b.png', 'a.png']);
    expect(await answers()).toEqual(['A']);
  });

  it('sends plain bytes with nothing behind them', async () => {
    open(['a.png']);
    await vi.advanceTimersByTimeAsync(0);
    expect(sent).toStrictEqual([{ bytes: Uint8Array.of(65) }]);
    expect(sent).toHaveProperty('0.bytes.buffer.byteLength', 1);
  });

  it('drops the answer to a name that is no longer wanted', async () => {
    const provider = open(['a.png']);
    world.duringRead = () => provider.want([]);
    expect(await answers()).toEqual([]);
  });

  it('does not read a huge file', async () => {
    world.claimedSize = 2 ** 30;
    open(['a.png']);
    expect(await answers()).toEqual(['Texture "a.png" is too large: 1024 MB. The limit is 128 MB.']);
    expect(world.reads).toEqual([]);
  });

  it('passes on why a file cannot be read', async () => {
    world.duringRead = () => {
      throw new Error('Permission denied.');
    };
    open(['a.png']);
    expect(await answers()).toEqual(['Texture "a.png" cannot be read. Permission denied.']);
  });

  it.each(['untitled:Untitled-1', 'git:/game/models/hero.x?ref'])('serves %s', async (model) => {
    open(['a.png'], model);
    expect(await answers()).toEqual(['A']);
  });

  it('is silent and leaves nothing behind once disposed', async () => {
    open(['a.png']).dispose();
    expect(await answers()).toEqual([]);
    expect(world.watchers.size + world.settingListeners.size).toBe(0);
  });
});

describe.each(['/game/models', '/downloads'])('watching for a model in %s', (folder) => {
  const model = `file://${folder}/hero.x`;

  it('follows a file as it appears, changes and goes', async () => {
    world.write(`${folder}/tex/other.png`, 'other');
    open(['A.png', 'other.png'], model);
    expect(await answers()).toEqual([MISSING, 'other']);
    world.write(`${folder}/tex/a.png`, 'first');
    expect(await answers()).toEqual(['first']);
    world.write(`${folder}/tex/a.png`, 'half');
    world.write(`${folder}/tex/a.png`, 'second');
    expect(await answers()).toEqual(['second']);
    world.fire('change', `${folder}/tex`);
    expect(await answers()).toEqual([]);
    world.write(`${folder}/a.png`, 'nearer');
    expect(await answers()).toEqual(['nearer']);
    world.remove(`${folder}/a.png`);
    expect(await answers()).toEqual(['second']);
    world.remove(`${folder}/tex`);
    expect(await answers()).toEqual([MISSING, MISSING]);
  });

  it('looks into a folder that is moved in', async () => {
    open(['a.png'], model);
    await answers();
    world.files.set(`${folder}/new/a.png`, 'A');
    world.fire('create', `${folder}/new`);
    expect(await answers()).toEqual(['A']);
  });

  it('finds a file that came before its name was typed', async () => {
    const provider = open(['a.png'], model);
    await answers();
    world.write(`${folder}/b.png`, 'B');
    provider.want(['b.png']);
    expect(await answers()).toEqual(['B']);
  });

  it('does not send what was overwritten while it was read', async () => {
    world.write(`${folder}/a.png`, 'half');
    world.duringRead = () => {
      world.duringRead = undefined;
      world.write(`${folder}/a.png`, 'whole');
    };
    open(['a.png'], model);
    expect(await answers()).toEqual(['whole']);
  });

  it.each(['/art/', '..\\art'])('follows the setting, and watches %s', async (entry) => {
    world.write('/art/a.png', 'A');
    open(['a.png', 'b.png'], model);
    await answers();
    world.configure([7, '', entry]);
    expect(await answers()).toEqual(['A']);
    world.write('/art/deep/b.png', 'B');
    expect(await answers()).toEqual(['B']);
    world.configure('no list');
    expect(await answers()).toEqual([MISSING, MISSING]);
  });
});

describe('picking', () => {
  const unnamed = unnamedTexture('Skin');
  beforeEach(() => world.write((world.choice = '/pictures/p.png'), 'picked'));

  it('gives a material without a texture its pick, for this model only', async () => {
    world.write(`/game/models/${unnamed}`, 'never searched for');
    const provider = open([unnamed]);
    expect(await answers()).toEqual([]);
    await provider.pick(unnamed);
    expect(await answers()).toEqual(['picked']);
    open([unnamed]);
    open([unnamed], 'file:///game/models/other.x');
    expect(await answers()).toEqual(['picked']);
  });

  it('watches the picked file', async () => {
    await open([]).pick(unnamed);
    await answers();
    world.remove('/pictures/p.png');
    expect(await answers()).toEqual([expect.stringContaining('is gone')]);
    world.write('/pictures/p.png', 'back');
    expect(await answers()).toEqual(['back']);
  });

  it('stands in for a missing texture until that turns up', async () => {
    const provider = open(['a.png']);
    await answers();
    await provider.pick('a.png');
    expect(await answers()).toEqual(['picked']);
    world.write('/game/a.png', 'real');
    expect(await answers()).toEqual(['real']);
    await provider.pick('a.png');
    expect(await answers()).toEqual(['picked']);
  });

  it('changes nothing when the dialog is cancelled', async () => {
    world.choice = undefined;
    await open([unnamed]).pick(unnamed);
    expect([await answers(), memory.keys()]).toEqual([[], []]);
  });

  it('does not hand the pick of an untitled model to the next', async () => {
    await open([], 'untitled:Untitled-1').pick(unnamed);
    open([unnamed], 'untitled:Untitled-1');
    expect(await answers()).toEqual(['picked']);
  });
});
