import { pathToFileURL } from 'node:url';
import { expect, test, vi } from 'vitest';
import type { ApplyWorkspaceEditParams, CodeAction, TextDocumentEdit } from 'vscode-languageserver';
import {
  ASK_KEY_TOOL,
  KEY_TOOL_NAMES,
  type KeyToolCall,
  type Question,
  RUN_KEY_TOOL,
} from '../../core/editing/questions';
import { readText } from '../../core/format/document';
import { editText } from '../../core/format/span';
import { spanOf } from '../../server/documents';
import { codesIn, setsIn, waving, yawed } from '../core/editing/editing';
import { toBinary } from '../core/format/write-binary';
import { IDENTITY, keys, set } from '../models';
import { startEditor } from './editor';
import { scratch } from './scratch';

const TURNING = waving(keys(0, [0, ...yawed(0)], [10, ...yawed(0)], [20, ...yawed(0)], [30, ...yawed(90)]));
const MATRICES = waving(keys(4, [0, ...IDENTITY]));
const CLIPS = (TURNING + set('Nod', 'Arm', keys(2, [0, 0, 0, 0], [30, 1, 0, 0]))).replace('{ 30; }', '{ 60; }');

/** An editor with `text` open, and the cursor where `at` first stands in it. */
async function editing(text: string, at: string, { applies = true } = {}) {
  const file = scratch({ 'my clips.x': toBinary(readText(CLIPS)) });
  const uri = pathToFileURL(file('model.x')).href;
  const editor = await startEditor({
    capabilities: {
      workspace: { applyEdit: true, workspaceEdit: { documentChanges: true } },
      window: { showDocument: { support: true } },
    },
  });
  const document = readText(text);
  const edited: { version: number | null; text: string }[] = [];
  const messages: string[] = [];
  editor.client.onNotification('window/showMessage', ({ message }) => void messages.push(message));
  editor.client.onRequest('workspace/applyEdit', ({ edit }: ApplyWorkspaceEditParams) => {
    const [{ textDocument, edits }] = edit.documentChanges as TextDocumentEdit[];
    const changes = edits.map((each) => ({
      ...spanOf(document, each.range),
      text: 'newText' in each ? each.newText : '',
    }));
    edited.push({ version: textDocument.version, text: editText(text, changes) });
    return { applied: applies };
  });
  const selections: unknown[] = [];
  editor.client.onRequest('window/showDocument', ({ selection }) => ({ success: selections.push(selection) > 0 }));
  await editor.open(uri, text);

  const position = document.lines.positionAt(text.indexOf(at));
  const range = { start: position, end: position };
  const actions = (only = ['refactor']) =>
    editor.client.sendRequest<CodeAction[]>('textDocument/codeAction', {
      textDocument: { uri },
      range,
      context: { diagnostics: [], only },
    });
  const run = (call: Partial<KeyToolCall>) =>
    editor.client.sendRequest<Question | null>('workspace/executeCommand', {
      command: RUN_KEY_TOOL,
      arguments: [{ uri, version: 1, range, ...call }],
    });
  return { editor, uri, file, range, edited, messages, selections, actions, run };
}

const toolsIn = (actions: CodeAction[]) => actions.map(({ command }) => command!.arguments![0].tool);
const timesIn = (text: string) => [...setsIn(text).at(-1)!.tracks[0].channels.rotation!.times];

test.each([
  ['xof', ['copySetFromFile']],
  ['FrameTransformMatrix', []],
  ['AnimTicksPerSecond', ['changeTickRate']],
  ['AnimationSet', KEY_TOOL_NAMES.filter((name) => !/Key$|Rotation|Separate/.test(name))],
  ['10;4', KEY_TOOL_NAMES.filter((name) => !/Separate|copy/.test(name))],
])('what is offered at %s', async (at, tools) => {
  const { actions } = await editing(TURNING, at);
  expect(toolsIn(await actions())).toEqual(tools);
  expect(toolsIn((await actions(['quickfix'])).filter(({ command }) => command))).toEqual([]);
});

test.each([
  ['insertKey', { tick: '25' }, [0, 10, 20, 25, 30]],
  ['deleteKey', {}, [0, 20, 30]],
  ['enterRotation', { degrees: '10 0 0' }, [0, 10, 20, 30]],
  ['convertToMatrixKeys', {}, [0, 10, 20, 30]],
  ['convertToSeparateKeys', {}, [0]],
  ['removeRedundantKeys', {}, [0, 20, 30]],
  ['retimeSet', { length: '0.5s' }, [0, 5, 10, 15]],
  ['reverseSet', {}, [0, 10, 20, 30]],
  ['closeLoop', {}, [0, 10, 20, 30, 40]],
  ['extractRange', { range: '5-25', name: 'Part' }, [0, 5, 15, 20]],
  ['changeTickRate', { rate: '60' }, [0, 20, 40, 60]],
  ['copySetFromFile', { file: 'my clips.x', set: '1. Wave', name: 'Quick' }, [0, 5, 10, 15]],
])('%s asks its questions, and then makes one edit', async (tool, answers: Record<string, string>, times) => {
  const text = tool === 'convertToSeparateKeys' ? MATRICES : TURNING;
  const { actions, run, edited } = await editing(text, /Separate|copy/.test(tool) ? 'AnimationSet' : '10;4');
  const [{ command }] = await actions([`refactor.rewrite.xfile.${tool}`]);
  expect(command!.command).toBe(Object.keys(answers).length > 0 ? ASK_KEY_TOOL : RUN_KEY_TOOL);
  const call = { ...command!.arguments![0], answers: {} };
  for (let question = await run(call); question; question = await run(call)) {
    expect(question.problem).toBeUndefined();
    expect(answers).toHaveProperty(question.id);
    call.answers[question.id] = answers[question.id];
  }
  expect(call.answers).toEqual(answers);
  expect(edited).toMatchObject([{ version: 1 }]);
  expect(edited[0].text).not.toBe(text);
  expect(timesIn(edited[0].text)).toEqual(times);
  expect(codesIn(edited[0].text)).toEqual([]);
});

test('the hover shows the degrees that were entered', async () => {
  const { editor, uri, range, run, edited } = await editing(TURNING, '10;4');
  await run({ tool: 'enterRotation', answers: { degrees: '20, -35, 50' } });
  await editor.open(uri, edited[0].text);
  const hover = await editor.client.sendRequest('textDocument/hover', { textDocument: { uri }, position: range.start });
  expect(JSON.stringify(hover)).toContain('yaw 20°, pitch -35°, roll 50°');
});

test('a bad answer is asked for again, and a checked one edits nothing', async () => {
  const { run, edited } = await editing(TURNING, '10;4');
  expect(await run({ tool: 'insertKey', answers: { tick: '20' } })).toMatchObject({
    id: 'tick',
    default: '20',
    problem: 'Tick 20 has a key already.',
  });
  expect(await run({ tool: 'insertKey', answers: { tick: '21' }, check: 'tick' })).toBeNull();
  expect(edited).toEqual([]);
});

test('away from any set, the user picks one', async () => {
  const { run } = await editing(CLIPS, 'Frame');
  expect(await run({ tool: 'reverseSet' })).toMatchObject({ id: 'set', choices: ['1. Wave', '2. Nod'] });
});

test('a set is copied from the text in the editor rather than from the disk', async () => {
  const { editor, file, run, edited } = await editing(TURNING, 'xof');
  const other = pathToFileURL(file('my clips.x')).href;
  await editor.open(other, TURNING.replace('Wave', 'Unsaved'));
  await run({ tool: 'copySetFromFile', answers: { file: other } });
  expect(setsIn(edited[0].text)[1].name).toBe('Unsaved');
});

test('the user is told why nothing was done', async () => {
  const { editor, uri, range, run, edited, messages } = await editing(TURNING, '10;4', { applies: false });
  await run({ tool: 'copySetFromFile', answers: { file: 'absent.x' } });
  await run({ tool: 'deleteKey' });
  await editor.change(uri, range, ' ');
  await run({ tool: 'deleteKey' });
  const causes = ['absent.x could not be read', 'did not take the edit', 'has changed in the meantime'];
  await vi.waitFor(() => expect(messages).toEqual(causes.map((cause) => expect.stringContaining(cause))));
  expect(edited).toHaveLength(1);
  await expect(run({})).rejects.toThrow('not a call');
});

test('the cursor ends up on an inserted key', async () => {
  const { run, edited, selections } = await editing(TURNING, '10;4');
  await run({ tool: 'insertKey', answers: { tick: '25' } });
  const start = readText(edited[0].text).lines.positionAt(edited[0].text.indexOf('25;4'));
  expect(selections).toEqual([{ start, end: start }]);
});
