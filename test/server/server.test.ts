import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { type CodeAction, type Hover, LSPErrorCodes, Range } from 'vscode-languageserver';
import { CHECK_FILE_REQUEST } from '../../core/server-requests';
import { disk } from '../../server/textures/disk';
import { keyed, MATERIAL, unmarked } from '../core/checks/marked';
import { startEditor } from './editor';
import { brokenBinary, scratch } from './scratch';

const URI = 'untitled:model';
const MODEL = unmarked(keyed('2;', '2;', '0;3;0.0,0.0,0.0;;,', '9;3;1.0,0.0,0.0;;;'));
const COUNT = Range.create(5, 0, 5, 1);
const FIRST_KEY = Range.create(6, 0, 7, 0);
const TEXTURED = unmarked(`Material { ${MATERIAL} TextureFilename { "skin.png"; } }`);
const CONFIGURABLE = { workspace: { configuration: true } };

const uriOf = (file: string): string => pathToFileURL(file).href;
const eventually = <T>(read: () => T) => expect.poll(read, { timeout: 10_000, interval: 10 });

describe('diagnostics', () => {
  it('follows the text, and clears on closing', async () => {
    const editor = await startEditor();
    await editor.open(URI, MODEL);
    await eventually(editor.codes).toEqual([]);
    await editor.change(URI, FIRST_KEY, '');
    const message = expect.stringContaining('nKeys says 2, but 1 key follows.');
    const codeDescription = { href: `${uriOf('docs/diagnostics.md')}#key-count` };
    const diagnostics = [{ range: COUNT, severity: 1, code: 'key-count', codeDescription, source: 'xfile', message }];
    await eventually(() => editor.published.at(-1)).toEqual({ uri: URI, version: 2, diagnostics });
    await editor.client.sendNotification('textDocument/didClose', { textDocument: { uri: URI } });
    await eventually(editor.codes).toEqual([]);
  });

  it('answers a burst of changes with fewer publications, the last for the last version', async () => {
    const editor = await startEditor();
    await editor.open(URI, MODEL);
    await Promise.all(Array.from({ length: 200 }, (_, i) => editor.change(URI, COUNT, String(i % 10))));
    await eventually(() => editor.published.at(-1)?.version).toBe(201);
    expect(editor.published.at(-1)?.diagnostics[0].message).toContain('nKeys says 9');
    expect(editor.published.length).toBeLessThan(200);
  });

  it('links to the places that were folded', async () => {
    const editor = await startEditor();
    await editor.open(URI, unmarked('Vector { 1; 2; 0.0; }'));
    await eventually(() => editor.published.at(-1)?.diagnostics[0].relatedInformation).toEqual([
      { location: { uri: URI, range: Range.create(1, 12, 1, 13) }, message: 'Also here' },
    ]);
  });

  it('carries on after messages that make a handler throw', async () => {
    const editor = await startEditor();
    await editor.open(URI, MODEL);
    await editor.client.sendNotification('textDocument/didChange', { textDocument: { uri: URI, version: 2 } });
    await expect(editor.client.sendRequest('textDocument/hover', {})).rejects.toThrow();
    const hover = await editor.client.sendRequest<Hover>('textDocument/hover', {
      textDocument: { uri: URI },
      position: { line: 4, character: 0 },
    });
    expect(JSON.stringify(hover.contents)).toMatch(/translation/i);
  });
});

describe('code actions', () => {
  const request = (range: Range, only?: string[]) => ({
    textDocument: { uri: URI },
    range,
    context: { diagnostics: [], only },
  });

  it('gives a plain editor the edit at once, and only where it belongs', async () => {
    const { client, open } = await startEditor();
    await open(URI, MODEL.replace('2;\n2;', '2;\n7;'));
    expect(await client.sendRequest('textDocument/codeAction', request(COUNT))).toMatchObject([
      {
        title: 'Set nKeys to 2',
        kind: 'quickfix',
        isPreferred: true,
        edit: { changes: { [URI]: [{ range: COUNT, newText: '2' }] } },
      },
    ]);
    expect(await client.sendRequest('textDocument/codeAction', request(FIRST_KEY))).toEqual([]);
    expect(await client.sendRequest('textDocument/codeAction', request(COUNT, ['refactor']))).toEqual([]);
  });

  it.each([
    ['2;\n2;', '2;\n7;', 'Set nKeys to 2'],
    [';;;\n}', ';;;\n', 'Add the missing }'],
  ])('puts the fix before the key tools anywhere in a block where %j has become %j', async (sound, broken, fix) => {
    const { client, open } = await startEditor({ capabilities: { workspace: { applyEdit: true } } });
    const later = '\n  AnimationKey { 1; 1; 0;3;1.0,1.0,1.0;;; }';
    const text = MODEL.replace('\nAnimationKey', '\n  AnimationKey').replace(';;;\n}', `$&${later}`);
    await open(URI, text.replace(sound, broken));
    const titlesAt = async (line: number) => {
      const at = request(Range.create(line, 3, line, 3));
      return (await client.sendRequest<CodeAction[]>('textDocument/codeAction', at)).map(({ title }) => title);
    };
    expect((await titlesAt(7)).slice(0, 2)).toEqual([fix, 'Insert a key…']);
    expect((await titlesAt(9))[0]).toBe('Insert a key…');
  });

  it('works out a fix for the whole file when it is chosen, unless the text has changed', async () => {
    const { client, open, change } = await startEditor({
      capabilities: {
        textDocument: { codeAction: { dataSupport: true, resolveSupport: { properties: ['edit'] } } },
        workspace: { workspaceEdit: { documentChanges: true } },
      },
    });
    await open(URI, unmarked('Coords2d { 1; 0.0; }\nCoords2d { 2; 0.0; }'));
    const actions = await client.sendRequest<CodeAction[]>(
      'textDocument/codeAction',
      request(Range.create(1, 11, 1, 11)),
    );
    expect(actions.map(({ title, edit }) => [title, edit])).toEqual([
      ['Add .0 to this integer', undefined],
      ['Add .0 to every integer in a FLOAT slot in the file', undefined],
    ]);
    const edits = [1, 2].map((line) => ({ range: Range.create(line, 12, line, 12), newText: '.0' }));
    expect(await client.sendRequest('codeAction/resolve', actions[1])).toMatchObject({
      edit: { documentChanges: [{ textDocument: { uri: URI, version: 1 }, edits }] },
    });
    await change(URI, Range.create(1, 0, 1, 0), '\n');
    await expect(client.sendRequest('codeAction/resolve', actions[1])).rejects.toMatchObject({
      code: LSPErrorCodes.ContentModified,
    });
  });
});

describe('textures', () => {
  it('warns until the file appears, and does not flicker while typing', async () => {
    const at = scratch({ 'models/a.x': '' });
    const watching = { workspace: { didChangeWatchedFiles: { dynamicRegistration: true } } };
    const editor = await startEditor({ capabilities: watching, folder: uriOf(at()) });
    const uri = uriOf(at('models/a.x'));
    await editor.open(uri, TEXTURED);
    await eventually(editor.codes).toEqual(['texture-missing']);
    await editor.change(uri, Range.create(1, 0, 1, 0), ' ');
    await eventually(() => editor.published.find(({ version }) => version === 2)?.diagnostics.length).toBe(1);

    const before = editor.published.length;
    await editor.client.sendNotification('workspace/didChangeWatchedFiles', {
      changes: [{ uri: uriOf(at('notes.txt')), type: 3 }],
    });
    await eventually(() => editor.published.at(before)?.diagnostics.length).toBe(1);

    expect(editor.watched).toEqual(['**/*']);
    fs.writeFileSync(at('skin.png'), '');
    await editor.client.sendNotification('workspace/didChangeWatchedFiles', {
      changes: [{ uri: uriOf(at('skin.png')), type: 1 }],
    });
    await eventually(editor.codes).toEqual([]);
  });

  it('has folders outside the workspace watched, and looks again on reopening', async () => {
    const at = scratch({ 'project/b.x': '', 'models/a.x': '', 'art/hair.png': '' });
    const didChangeWatchedFiles = { dynamicRegistration: true, relativePatternSupport: true };
    const editor = await startEditor({
      capabilities: { workspace: { configuration: true, didChangeWatchedFiles } },
      folder: uriOf(at('project')),
      settings: () => ({ textures: { folders: ['../art', 'maps'] } }),
    });
    const uri = uriOf(at('models/a.x'));
    await editor.open(uri, TEXTURED);
    await eventually(editor.codes).toEqual(['texture-missing']);
    expect(editor.watched).toEqual([
      '**/*',
      { baseUri: uriOf(at('models')), pattern: '*' },
      { baseUri: uriOf(at('art')), pattern: '**/*' },
    ]);
    fs.writeFileSync(at('models/skin.png'), '');
    await editor.client.sendNotification('textDocument/didClose', { textDocument: { uri } });
    await editor.open(uri, `${TEXTURED} }`);
    await eventually(() => editor.published.at(-1)?.version).toBe(2);
    // A first answer does not wait for the disk, but a bulk fix does.
    const fixAll = { textDocument: { uri }, range: COUNT, context: { diagnostics: [], only: ['source'] } };
    await editor.client.sendRequest('textDocument/codeAction', fixAll);
    expect(editor.codes()).toEqual(['brace-extra']);
  });

  it.each(['asked for', 'pushed'])('follows settings that are %s', async (way) => {
    const at = scratch({ 'models/a.x': '', 'art/skin.png': '' });
    let xfile: unknown = { textures: { folders: 'not a list' } };
    const editor = await startEditor(way === 'pushed' ? {} : { capabilities: CONFIGURABLE, settings: () => xfile });
    await editor.open(uriOf(at('models/a.x')), TEXTURED);
    await eventually(editor.codes).toEqual(['texture-missing']);
    xfile = { textures: { folders: [at('art')] } };
    await editor.client.sendNotification('workspace/didChangeConfiguration', {
      settings: way === 'pushed' ? { xfile } : null,
    });
    await eventually(editor.codes).toEqual([]);
  });

  it('does not hold up the other diagnostics', async () => {
    const stalled = vi.spyOn(disk, 'list').mockReturnValue(new Promise(() => {}));
    onTestFinished(() => stalled.mockRestore());
    const editor = await startEditor();
    await editor.open(uriOf(scratch({})('a.x')), `${TEXTURED} }`);
    await eventually(editor.codes).toEqual(['brace-extra']);
  });

  it('offers the fixes that only the disk can tell', async () => {
    const editor = await startEditor();
    const uri = uriOf(scratch({ 'Skin.png': '' })('a.x'));
    await editor.open(uri, TEXTURED);
    await eventually(editor.codes).toEqual(['texture-case']);
    const { range } = editor.published.at(-1)!.diagnostics[0];
    const params = { textDocument: { uri }, range, context: { diagnostics: [] } };
    const [action] = await editor.client.sendRequest<CodeAction[]>('textDocument/codeAction', params);
    expect(action.edit?.changes?.[uri][0].newText).toContain('S');
  });
});

describe(CHECK_FILE_REQUEST, () => {
  it('names the object in a binary file', async () => {
    const { client } = await startEditor();
    const uri = uriOf(scratch({ '腕 1.x': brokenBinary() })('腕 1.x'));
    expect(await client.sendRequest(CHECK_FILE_REQUEST, { uri })).toMatchObject([
      {
        range: Range.create(0, 0, 0, 0),
        severity: 1,
        message: expect.stringMatching(/^Frame Arm > AnimTicksPerSecond: /),
      },
    ]);
  });

  it('gives lines for a text file, read in the encoding of the setting', async () => {
    const { client } = await startEditor({ capabilities: CONFIGURABLE, settings: () => ({ encoding: 'windows1251' }) });
    const uri = uriOf(scratch({ 'a.x': Buffer.from(unmarked('Frame { { \xe9 } }'), 'latin1') })('a.x'));
    expect(await client.sendRequest(CHECK_FILE_REQUEST, { uri })).toContainEqual(
      expect.objectContaining({ range: Range.create(1, 10, 1, 11), message: expect.stringContaining('"й"') }),
    );
  });

  it('says why a file cannot be checked', async () => {
    const { client } = await startEditor();
    await expect(client.sendRequest(CHECK_FILE_REQUEST, { uri: uriOf(scratch({})('a.x')) })).rejects.toThrow(
      'no such file',
    );
    await expect(client.sendRequest(CHECK_FILE_REQUEST, { uri: URI })).rejects.toThrow('not a file on disk');
  });
});
