import { expect, test } from 'vitest';
import type { CodeLens } from 'vscode-languageserver';
import { frame, HEADER, keys, set } from '../../models';
import { startEditor } from '../editor';

const uri = 'file:///model.x';
const TEXT = HEADER + frame('Arm') + set('Walk', 'Arm', keys(2, [0, 0, 0, 0])) + set('', 'Arm');

async function lensesFor(experimental: unknown) {
  const { client, open } = await startEditor({ capabilities: { experimental } });
  await open(uri, TEXT);
  return client.sendRequest<CodeLens[]>('textDocument/codeLens', { textDocument: { uri } });
}

test('each set has a lens that plays it', async () => {
  const lenses = await lensesFor({ commands: ['xfile.playSet'] });
  expect(lenses.map(({ range }) => TEXT.split('\n')[range.start.line])).toEqual([
    'AnimationSet Walk {',
    'AnimationSet  {',
  ]);
  expect(lenses.map(({ command }) => command)).toMatchObject([
    { command: 'xfile.playSet', arguments: [uri, 0, 'Walk'] },
    { command: 'xfile.playSet', arguments: [uri, 1, ''] },
  ]);
});

test('an editor without the preview is offered none', async () => {
  await expect(lensesFor(undefined)).rejects.toThrow(/Unhandled method/);
});
