import fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Range } from 'vscode-languageserver';
import { readText } from '../../core/format/document';
import { DEEPEST_NESTING } from '../../core/format/limits';
import { OpenDocuments } from '../../server/documents';
import { nextTurn } from '../../server/next-turn';
import { frame, HEADER } from '../models';
import { applyChanges } from './changes';
import { startEditor } from './editor';

const URI = 'untitled:model';

it('reads keystrokes that have queued up as it would read them one by one', () => {
  const original = readText(`${HEADER}a\rbc\nVector { 1.0; }\r\n`);
  const change = fc
    .tuple(fc.integer({ min: 1, max: 3 }), fc.nat(4), fc.nat(2), fc.constantFrom('', '', '1', '23', '\n', '\r'))
    .map(([line, from, removed, text]) => ({ range: Range.create(line, from, line, from + removed), text }));
  const property = fc.property(fc.array(change, { maxLength: 6 }), (changes) => {
    const oneByOne = changes.reduce((document, each) => applyChanges(document, [each]), original);
    expect(applyChanges(original, changes).textOf()).toBe(oneByOne.textOf());
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

it('forgets changes that were waiting when a document is opened again', () => {
  const documents = new OpenDocuments();
  const item = { uri: URI, languageId: 'xfile', version: 1, text: HEADER };
  documents.open(item);
  documents.change({ uri: URI, version: 2 }, [{ text: 'other' }]);
  expect(documents.versionOf(URI)).toBe(2);
  documents.open(item);
  expect(documents.get(URI)?.document.textOf()).toBe(HEADER);
});

it('gives up reading the whole file again when a newer change comes', () => {
  const documents = new OpenDocuments();
  const text = `${HEADER}template Pair {\nDWORD a;\n}\n${'Pair { 1; 2; 3; }\n'.repeat(100)}`;
  documents.open({ uri: URI, languageId: 'xfile', version: 1, text });
  const type = (version: number, typed: string) =>
    documents.change({ uri: URI, version }, [{ range: Range.create(3, 0, 3, 0), text: typed }]);
  const stepsUpTo = (most: number) => {
    let steps = 1;
    while (!documents.catchUp(URI, 200) && steps < most) steps++;
    return steps;
  };
  type(2, 'DWORD c;\n');
  expect(stepsUpTo(5)).toBe(5);
  type(3, 'DWORD b;\n');
  expect(stepsUpTo(Infinity)).toBe(10);
  const { version, document } = documents.get(URI);
  expect(version).toBe(3);
  expect(document.pieces).toEqual(readText(text.replace('a;\n', 'a;\nDWORD b;\nDWORD c;\n')).pieces);
  expect(document.tree.objects[99].piece.values.miscounts).toEqual([]);
});

const DEEP = HEADER + 'Frame {\n'.repeat(DEEPEST_NESTING);
const atLine = (line: number, text: string) => ({ range: Range.create(line, 0, line, 0), text });

it.each([
  ['an edit takes it past a limit', DEEP, atLine(1, 'Frame {')],
  ['it is past a limit', `${DEEP}Frame {`, atLine(1, ' ')],
  ['all its text is replaced', HEADER, { text: DEEP }],
])('also gives up reading a file again when %s', (_, text, change) => {
  const documents = new OpenDocuments();
  documents.open({ uri: URI, languageId: 'xfile', version: 1, text });
  documents.change({ uri: URI, version: 2 }, [change]);
  expect(documents.catchUp(URI, 200)).toBe(false);
  documents.change({ uri: URI, version: 3 }, [atLine(3, '} }')]);
  expect(documents.catchUp(URI, 200)).toBe(false);
  const { document } = documents.get(URI);
  expect(document.textOf().split('\n')[3]).toBe('} }Frame {');
  expect([document.isCutShort, document.pieces]).toEqual([false, readText(document.textOf()).pieces]);
});

it('goes on publishing after a change that it could not apply', async () => {
  const editor = await startEditor();
  await editor.open(URI, HEADER);
  await editor.change(URI, null, 'x');
  for (let turn = 0; turn < 20; turn++) await nextTurn();
  await editor.change(URI, Range.create(1, 0, 1, 0), ' ');
  await vi.waitFor(() => expect(editor.published.at(-1)?.version).toBe(3));
});

it('gives up a long check when a newer change comes', async () => {
  const editor = await startEditor();
  // By this clock, each piece uses up a turn.
  let now = Date.now();
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => (now += 10));
  onTestFinished(() => clock.mockRestore());
  await editor.open(URI, HEADER + Array.from({ length: 200 }, (_, n) => frame(`F${n}`)).join(''));
  while (clock.mock.calls.length < 50) await nextTurn();
  await editor.change(URI, Range.create(1, 0, 1, 0), ' ');
  while (editor.published.length === 0) await nextTurn();
  expect(editor.published.map(({ version }) => version)).toEqual([2]);
});
