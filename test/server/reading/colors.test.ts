import { expect, it } from 'vitest';
import type { ColorInformation, ColorPresentation } from 'vscode-languageserver';
import { openFile } from './file';

async function swatchesIn(text: string) {
  const file = await openFile(text);
  const found = await file.ask<ColorInformation[]>('documentColor');
  return found.map(({ range, color }) => [file.textIn(range), Object.values(color)]);
}

async function picked(text: string, [red, green, blue, alpha]: number[]) {
  const file = await openFile(text);
  const [{ range }] = await file.ask<ColorInformation[]>('documentColor');
  const color = { red, green, blue, alpha };
  const [{ textEdit }] = await file.ask<ColorPresentation[]>('colorPresentation', { range, color });
  return file.edited([textEdit!]);
}

it('finds the colours of materials first, then those of vertices', async () => {
  const vertices = `MeshVertexColors { 3; ${[0, 1, 2].map((i) => `${i};0.0;1.0;0.0;0.${i};;`).join()}; }`;
  expect(await swatchesIn(`${vertices} Material { 1.0;0.5;0.0;0.25;; 5.0; 2.0;1.0;1.0;; 0.0;0.0;0.1;; }`)).toEqual([
    ['1.0;0.5;0.0;0.25', [1, 0.5, 0, 0.25]],
    ['2.0;1.0;1.0', [1, 1, 1, 1]],
    ['0.0;0.0;0.1', [0, 0, 0.1, 1]],
    ['0.0;1.0;0.0;0.0', [0, 1, 0, 0]],
    ['0.0;1.0;0.0;0.1', [0, 1, 0, 0.1]],
    ['0.0;1.0;0.0;0.2', [0, 1, 0, 0.2]],
  ]);
});

it("finds those in a file's own templates, and none that is broken", async () => {
  const text =
    'template Lamp { FLOAT w; ColorRGB c; } Lamp { 9.0; 1.0;0.0;0.0;; } Lamp { 9.0; 1.0;nan;0.0;; } Lamp { 9.0; }';
  expect(await swatchesIn(text)).toEqual([['1.0;0.0;0.0', [1, 0, 0, 1]]]);
});

it.each([
  ['ColorRGB { 1.000000, 0.000000, 0.250000; }', 'ColorRGB { 0.200000, 0.501961, 0.250000; }'],
  ['ColorRGB { 1.0; // red\r\n0.0;0.25; }', 'ColorRGB { 0.2; // red\r\n0.502;0.25; }'],
  ['ColorRGBA { 1;0;0.25;0; }', 'ColorRGBA { 0.2;0.502;0.25;1.0; }'],
  ['ColorRGBA { 1.00;0.00;2.5e-1;0.50; }', 'ColorRGBA { 0.2;0.502;2.5e-1;1.0; }'],
])('keeps the style of %j', async (before, after) => {
  expect(await picked(before, [0.2, 128 / 255, 64 / 255, 1])).toBe(after);
});
