import { expect, it, vi } from 'vitest';
import type { InlayHint } from 'vscode-languageserver';
import { contributes } from '../../../package.json';
import { parseSettings } from '../../../server/settings';
import { longMesh, openFile } from './file';

const NONE = { keySeconds: false, keyDegrees: false, keyTypes: false, rowNumbers: false, memberNames: false };
const TURN = 'AnimationKey { 0; 1; 15;4;0.707107,0.0,-0.707107,0.0;;; }';
const playing = (keys: string) => `AnimTicksPerSecond { 30; } AnimationSet { Animation { {A} ${keys} } }`;

type File = Awaited<ReturnType<typeof openFile>>;

/** The lines as they look, with each hint in «». */
async function look(file: File, first = 1, end = 1e6) {
  const hints = await file.ask<InlayHint[]>('inlayHint', { range: file.lines(first, end) });
  const edits = hints.map(({ position, label }) => ({
    range: { start: position, end: position },
    newText: `«${label}»`,
  }));
  return file
    .edited(edits)
    .split('\n')
    .slice(first - 1, end - 1)
    .join('\n');
}

const only = (kind: string) => ({
  capabilities: { workspace: { configuration: true } },
  settings: () => ({ inlayHints: { ...NONE, [kind]: true } }),
});

it('has the defaults that the extension declares', () => {
  const declared = contributes.configuration.properties as unknown as Record<string, { default: unknown }>;
  for (const [name, value] of Object.entries(parseSettings({ inlayHints: 7 }).inlayHints)) {
    expect(value).toBe(declared[`xfile.inlayHints.${name}`].default);
  }
});

it.each([
  ['keyTypes', 'AnimationKey { 0;«rotation» 1; 15;4;0.707107,0.0,-0.707107,0.0;;; }'],
  ['keySeconds', 'AnimationKey { 0; 1; 15«0.500 s»;4;0.707107,0.0,-0.707107,0.0;;; }'],
  ['keyDegrees', 'AnimationKey { 0; 1; 15;4;0.707107,0.0,-0.707107,0.0;;;«yaw 90°, pitch 0°, roll 0°» }'],
  ['memberNames', 'AnimationKey { «keyType:»0; «nKeys:»1; «keys:»15;4;0.707107,0.0,-0.707107,0.0;;; }'],
  ['rowNumbers', TURN],
])('shows %s alone', async (kind, expected) => {
  expect(await look(await openFile(playing(TURN), only(kind)))).toContain(expected);
});

it('gives the angles of a matrix key', async () => {
  const matrix = '0.0,0.0,-2.0,0.0, 0.0,2.0,0.0,0.0, 2.0,0.0,0.0,0.0, 5.0,0.0,0.0,1.0';
  const file = await openFile(playing(`AnimationKey { 4; 1; 0;16;${matrix};;; }`));
  expect(await look(file)).toContain(';;;«yaw 90°, pitch 0°, roll 0°»');
});

it('counts seconds at the rate before the set that plays the keys', async () => {
  const set = `AnimationSet { Animation { ${TURN} } }`;
  const text = `Animation Shared { ${TURN} } Animation { ${TURN} } ${set} AnimTicksPerSecond { 5; } AnimationSet { {Shared} }`;
  expect((await look(await openFile(text, only('keySeconds')))).match(/«.*?»/g)).toEqual(['«3.000 s»', '«~0.600 s»']);
});

it("counts seconds at Direct3D's rate where the times suit that", async () => {
  const file = await openFile(`AnimationSet { Animation { ${TURN.replace('15', '2400')} } }`, only('keySeconds'));
  expect(await look(file)).toContain('«0.5000 s»');
});

it.each([
  ['0; // Rotation', false],
  ['2; # position keys', false],
  ['1; // rotation', true],
])('names the key type unless a comment does: %s', async (line, isNamed) => {
  const file = await openFile(playing(`AnimationKey { ${line}\n0; }`), only('keyTypes'));
  expect((await look(file)).includes('«')).toBe(isNamed);
});

it.each(['0.0,0.0,0.0,0.0', '1.0,nan,0.0,0.0'])('makes up no angles for %s', async (values) => {
  const file = await openFile(playing(`AnimationKey { 0; 1; 0;4;${values};;; }`), only('keyDegrees'));
  expect(await look(file)).not.toContain('«');
});

it('names the members of rows of whole numbers', async () => {
  expect(await look(await openFile('DeclData { 1; 2;0;3;0;; 0; }', only('memberNames')))).toBe(
    'DeclData { «nElements:»1; «Elements:»«Type:»2;«Method:»0;«Usage:»3;«UsageIndex:»0;; «nDWords:»0; }',
  );
});

it('numbers the rows in the middle of a long mesh, also after a slip', async () => {
  const file = await openFile(longMesh(1000).replace('3;998,0,1;', '3;998,0,1,2;'));
  expect(await look(file, 12, 14)).toBe('«  [9]»9.0;0.0;0.0;,\n« [10]»10.0;0.0;0.0;,');
  expect(await look(file, 1704, 1706)).toBe('«[700]»3;700,0,1;,\n«[701]»4;701,0,1,2;,');
  expect(await look(file, 2003, 2004)).toBe('«[999]»4;999,0,1,2;;');
});

it('numbers only the first element of a line, and no short array', async () => {
  const file = await openFile(`MeshMaterialList { 1; 10;\n0,0,0,0,0,\n0,0,0,0,0; }\n${longMesh(9)}`);
  expect((await look(file)).match(/«.*?»/g)).toEqual(['«[0]»', '«[5]»']);
});

it.each([true, false])(
  'asks for a refresh when the settings change, if the editor can (%s)',
  async (refreshSupport) => {
    const file = await openFile(playing(TURN), { capabilities: { workspace: { inlayHint: { refreshSupport } } } });
    const refresh = vi.fn();
    file.editor.client.onRequest('workspace/inlayHint/refresh', refresh);
    expect(await look(file)).toContain('«');
    await file.editor.client.sendNotification('workspace/didChangeConfiguration', {
      settings: { xfile: { inlayHints: NONE } },
    });
    expect(await look(file)).not.toContain('«');
    expect(refresh).toHaveBeenCalledTimes(Number(refreshSupport));
  },
);

it('follows the view of an editor that asks for all of a large file', async () => {
  const semanticTokens = { requests: { range: true }, tokenTypes: [], tokenModifiers: [], formats: [] };
  const capabilities = { workspace: { inlayHint: { refreshSupport: true } }, textDocument: { semanticTokens } };
  const file = await openFile(longMesh(15_000), { capabilities });
  const refresh = vi.fn();
  file.editor.client.onRequest('workspace/inlayHint/refresh', refresh);
  expect(await look(file)).not.toContain('«[14990]»3;');
  await file.ask('semanticTokens/range', { range: file.lines(29_950, 30_000) });
  expect(await look(file)).toContain('«[14990]»3;');
  expect(refresh).toHaveBeenCalledOnce();
});
