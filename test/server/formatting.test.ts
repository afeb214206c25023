import { expect, it } from 'vitest';
import type { TextEdit } from 'vscode-languageserver';
import { readText } from '../../core/format/document';
import { editText } from '../../core/format/span';
import { spanOf } from '../../server/documents';
import { HEADER } from '../models';
import { startEditor } from './editor';

async function ask(method: string, body: string, params: object) {
  const editor = await startEditor();
  const [uri, text] = ['untitled:model', HEADER + body];
  await editor.open(uri, text);
  const edits = await editor.client.sendRequest<TextEdit[]>(method, { textDocument: { uri }, ...params });
  const document = readText(text);
  const applied = editText(
    text,
    edits.map(({ range, newText }) => ({ ...spanOf(document, range), text: newText })),
  );
  return { count: edits.length, body: applied.slice(HEADER.length) };
}

const options = { tabSize: 3, insertSpaces: true };

it("formats a document with the editor's indentation", async () => {
  const { body } = await ask('textDocument/formatting', 'Frame A{Frame B{}}', { options });
  expect(body).toBe('Frame A {\n   Frame B { }\n}\n');
});

it('formats a range', async () => {
  const range = { start: { line: 2, character: 0 }, end: { line: 2, character: 9 } };
  const params = { options: { ...options, insertSpaces: false }, range };
  const { body } = await ask('textDocument/rangeFormatting', 'Frame A{\nFrame B{}\nFrame C{}}', params);
  expect(body).toBe('Frame A{\n\tFrame B { }\nFrame C{}}');
});

it('sends very many edits as one', async () => {
  expect(await ask('textDocument/formatting', 'Frame{}'.repeat(1000), { options })).toEqual({
    count: 1,
    body: 'Frame { }\n'.repeat(1000),
  });
});

it('says why it does not format', async () => {
  await expect(ask('textDocument/formatting', '}', { options })).rejects.toThrow('Line 2 has to be mended first.');
});
