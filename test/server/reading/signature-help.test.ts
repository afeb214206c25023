import { expect, it } from 'vitest';
import type { SignatureHelp } from 'vscode-languageserver';
import { longMesh, openFile } from './file';

/** The marked member, and the first line about it. */
async function helpAt(text: string) {
  const help = await (await openFile(text)).ask<SignatureHelp | null>('signatureHelp');
  const parameter = help?.signatures[0].parameters![help.activeParameter!];
  return parameter && `${parameter.label} | ${(parameter.documentation as string).split('\n')[0]}`;
}

it.each([
  ['Material {‸}', 'ColorRGBA faceColor | faceColor.red · FLOAT'],
  ['Material { 1.0;0.‸', 'ColorRGBA faceColor | faceColor.green · FLOAT'],
  ['Material { 1.0;1.0;1.0;1.0;;\n‸\n}', 'FLOAT power | power · FLOAT'],
  ['Material { 1.0;1.0;1.0;1.0;; 5.0; 0.0;-‸ }', 'ColorRGB specularColor | specularColor.green · FLOAT'],
  ['Material { 1.0;1.0;1.0;1.0;; ‸5.0; 0.0;0.0;0.0;; 0.0;0.0;0.0;; }', 'FLOAT power | power · FLOAT'],
  ['Material { 1.0;1.0;1.0;1.0;; 5.0‸; 0.0;0.0;0.0;; 0.0;0.0;0.0;; }', 'FLOAT power | power · FLOAT'],
  ['Mesh { 3; 0.0;0.0;0.0;, 1.0;‸ }', 'Vector vertices[nVertices] | vertices[1].y · FLOAT'],
  ['Mesh { 1; 0.0;0.0;0.0;; ‸ }', 'DWORD nFaces | nFaces · DWORD'],
  ['SkinWeights { "A‸', 'STRING transformNodeName | transformNodeName · STRING'],
  ['SkinWeights { "Left ‸arm"; }', 'STRING transformNodeName | transformNodeName · STRING'],
  ['SkinWeights { "A"; 2; 0,1; 1.0,‸ }', 'FLOAT weights[nWeights] | weights[1] · FLOAT'],
  ['AnimationKey { 0; 2; 0;4;‸ }', 'TimedFloatKeys keys[nKeys] | keys[0].tfkeys.values[0] · FLOAT · w'],
  [
    'AnimationKey { 2; 1; 0;3;0.0,0.0,0.0;;,\n5;3;1.0,‸ }',
    'TimedFloatKeys keys[nKeys] | keys[1].tfkeys.values[1] · FLOAT · y',
  ],
  ['template T { DWORD a; FLOAT b; } T { 1; ‸ }', 'FLOAT b | b · FLOAT'],
])('finds the member in %j', async (text, expected) => {
  expect(await helpAt(text)).toBe(expected);
});

it('finds it far into a mesh', async () => {
  expect(await helpAt(longMesh(5000).replace('4;4701,0', '4;4701,‸0'))).toBe(
    'MeshFace faces[nFaces] | faces[4701].faceVertexIndices[1] · DWORD',
  );
});

it.each([
  'Mate‸rial {}',
  'Frame { ‸ }',
  'Vector { // x,‸\n}',
  'Unknown { 1;‸ }',
  'Vector { 1.0;2.0;3.0; ‸}',
  'Vector { 1.0; }‸',
])('has nothing for %j', async (text) => {
  expect(await helpAt(text)).toBeUndefined();
});

it('uses offsets and Markdown where the editor can', async () => {
  const signatureInformation = {
    documentationFormat: ['markdown' as const],
    parameterInformation: { labelOffsetSupport: true },
  };
  const file = await openFile('Coords2d { 0.0;‸ }', {
    capabilities: { textDocument: { signatureHelp: { signatureInformation } } },
  });
  const [{ label, parameters }] = (await file.ask<SignatureHelp>('signatureHelp')).signatures;
  expect(label).toBe('Coords2d { FLOAT u; FLOAT v; }');
  expect(parameters![1]).toMatchObject({ label: [20, 27], documentation: { kind: 'markdown' } });
});
