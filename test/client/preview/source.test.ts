import { expect, test, vi } from 'vitest';
import { URI } from 'vscode-uri';
import { ModelSource } from '../../../client/preview/source';
import { frame, HEADER, IDENTITY } from '../../models';

const listeners = vi.hoisted(() => new Map<string, (event: unknown) => void>());
const documents = vi.hoisted((): unknown[] => []);

vi.mock('vscode', () => {
  const on = (name: string) => (listener: (event: unknown) => void) => {
    listeners.set(name, listener);
    return { dispose: () => listeners.delete(name) };
  };
  const events = ['ChangeConfiguration', 'OpenTextDocument', 'CloseTextDocument', 'ChangeTextDocument'];
  const workspace = Object.fromEntries(events.map((name) => [`onDid${name}`, on(name)]));
  return { workspace: { ...workspace, textDocuments: documents }, Position: vi.fn(), Range: vi.fn() };
});

function openModel() {
  let text = HEADER + frame('Arm', IDENTITY);
  const document = {
    uri: URI.parse('untitled:a.x'),
    languageId: 'xfile',
    encoding: 'utf8',
    version: 1,
    getText: vi.fn(() => text),
    offsetAt: () => text.length,
  };
  documents.splice(0, 1, document);
  const send = vi.fn();
  const source = new ModelSource(document.uri, send);
  const type = (offset: number, typed: string) => {
    text = text.slice(0, offset) + typed + text.slice(offset);
    document.version++;
    const contentChanges = [{ rangeOffset: offset, rangeLength: 0, text: typed }];
    listeners.get('ChangeTextDocument')?.({ document, contentChanges });
  };
  return { document, send, source, type };
}

test('after the text, only the change crosses to the preview', () => {
  const { document, send, type } = openModel();
  expect(send.mock.calls).toEqual([[{ type: 'text', text: document.getText(), version: 1, encoding: 'utf8' }]]);
  vi.clearAllMocks();
  type(30, '7');
  expect(send.mock.calls).toEqual([[{ type: 'edits', edits: [{ start: 30, end: 30, text: '7' }], version: 2 }]]);
  expect(document.getText).not.toHaveBeenCalledWith();
});

test('a preview that is closed leaves no listener behind', () => {
  const { source } = openModel();
  expect(listeners.size).toBeGreaterThan(0);
  source.dispose();
  expect(listeners.size).toBe(0);
});
