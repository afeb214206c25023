import { rmSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CancellationTokenSource, LSPErrorCodes, Range, type SymbolInformation } from 'vscode-languageserver';
import { HEADER } from '../models';
import { startEditor } from './editor';
import { brokenBinary, scratch } from './scratch';

async function workspaceWith(files: Record<string, string | Uint8Array>) {
  const at = scratch(files);
  const uriOf = (name?: string): string => pathToFileURL(at(name)).href;
  const editor = await startEditor({ folder: uriOf() });
  const search = (query: string) => editor.client.sendRequest<SymbolInformation[]>('workspace/symbol', { query });
  return {
    ...editor,
    at,
    uriOf,
    search,
    names: async (query: string) => (await search(query)).map(({ name }) => name),
  };
}

test('finds frames, meshes, materials and sets in models that are not open', async () => {
  const { search, names } = await workspaceWith({
    'deep/er/A.X': `${HEADER}Frame Body {\n  Mesh Skin { 0;; 0;; }\n}\nMaterial Red { }\nAnimationSet Walk { Animation Step { } }`,
    'binary.x': brokenBinary(),
    'japanese.x': Buffer.from(`${HEADER}Frame \x89\x45\x98\x72 { } // \x82\xb1\x82\xea\x82\xcd`, 'latin1'),
    'linker.x': 'Frame Script { }',
    'node_modules/other.x': `${HEADER}Frame Other { }`,
  });
  expect((await names('')).sort()).toEqual(['Arm', 'Body', 'Red', 'Skin', 'Walk', '右腕']);
  const location = { uri: expect.stringMatching(/deep\/er\/A\.X$/), range: Range.create(2, 7, 2, 11) };
  expect(await search('skin')).toMatchObject([{ containerName: 'Body', location }]);
});

test('puts the best matches first', async () => {
  const frames = ['A_r_m', 'Forearm', 'Leg', 'ArmL', 'Arm'].map((name) => `Frame ${name} { }`);
  const { names } = await workspaceWith({ 'a.x': HEADER + frames.join('\n') });
  expect(await names('arm')).toEqual(['Arm', 'ArmL', 'Forearm', 'A_r_m']);
});

test('takes an open model from the editor, and from the disk again once it is closed', async () => {
  const { names, open, uriOf, at, client } = await workspaceWith({ 'a (1).x': `${HEADER}Frame Old { }` });
  expect(await names('')).toEqual(['Old']);
  await open(uriOf('a (1).x'), `${HEADER}Frame Typed { }`);
  expect(await names('')).toEqual(['Typed']);
  writeFileSync(at('a (1).x'), `${HEADER}Frame Saved { }`);
  await client.sendNotification('textDocument/didClose', { textDocument: { uri: uriOf('a (1).x') } });
  expect(await names('')).toEqual(['Saved']);
});

test('reads the disk once for a search, and again for a later one', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const { names, at } = await workspaceWith({ 'a.x': `${HEADER}Frame A { }`, 'b.x': `${HEADER}Frame B { }` });
  await names('');
  writeFileSync(at('a.x'), `${HEADER}Frame Changed { }`);
  writeFileSync(at('c.x'), `${HEADER}Frame Added { }`);
  rmSync(at('b.x'));
  expect((await names('')).sort()).toEqual(['A', 'B']);
  vi.setSystemTime(Date.now() + 60_000);
  expect((await names('')).sort()).toEqual(['Added', 'Changed']);
});

test('can be cancelled, and the next search finds all', async () => {
  const files = Object.fromEntries(Array.from({ length: 30 }, (_, i) => [`${i}.x`, `${HEADER}Frame F${i} { }`]));
  const { client, names } = await workspaceWith(files);
  const source = new CancellationTokenSource();
  const cancelled = client.sendRequest('workspace/symbol', { query: '' }, source.token);
  source.cancel();
  await expect(cancelled).rejects.toMatchObject({ code: LSPErrorCodes.RequestCancelled });
  expect(await names('f')).toHaveLength(30);
});
