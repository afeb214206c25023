import { pathToFileURL } from 'node:url';
import { decode, encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import type { ClientCapabilities, DocumentLink, Hover, MarkupContent } from 'vscode-languageserver';
import { bmp, dds, tga } from '../core/textures/images/files';
import { noise, openMarked } from './navigation';
import { scratch } from './scratch';

const DRAWS_IMAGES = { general: { markdown: { parser: 'marked' } } };

function openBeside(files: Record<string, string | Uint8Array>, marked: string, capabilities: ClientCapabilities = {}) {
  return openMarked(marked, capabilities, pathToFileURL(scratch(files)('model.x')).href);
}

async function hoverOn(image: Uint8Array | string, capabilities: ClientCapabilities = DRAWS_IMAGES): Promise<string> {
  const { ask } = await openBeside({ 'a.bmp': image }, 'TextureFilename { "‸a.bmp"; }', capabilities);
  return ((await ask<Hover>('hover')).contents as MarkupContent).value;
}

test('the names of textures that are found are links', async () => {
  const { ask, marking, expected } = await openBeside(
    { 'Maps/a.bmp': '', 'b.sph': '', 'c.dds': '' },
    `TextureFilename { "«maps\\\\A.BMP» * «b.sph»"; } TextureFilename { "lost.png"; } NormalmapFilename { "«c.dds»"; }
     EffectParamString { "c.dds"; "«c.dds»"; } SkinWeights { "c.dds"; }`,
  );
  const links = await ask<DocumentLink[]>('documentLink');
  expect(marking(links.map(({ range }) => range))).toBe(expected);
  expect(links.map(({ target }) => /(Maps\/)?[^/]*$/.exec(target!)![0])).toEqual([
    'Maps/a.bmp',
    'b.sph',
    'c.dds',
    'c.dds',
  ]);
});

describe('the hover on a texture', () => {
  const redThenBlue = [0, 0, 255, 255, 0, 0];

  test.each([
    ['BMP', bmp(2, 1, { bits: 24 }, [...redThenBlue, 0, 0])],
    ['TGA', tga(2, 1, { type: 2, bits: 24 }, redThenBlue)],
    ['DDS', dds(2, 1, { flags: 0x40, bits: 24, masks: [0xff0000, 0xff00, 0xff, 0] }, redThenBlue)],
  ])('shows a %s and its size', async (_, image) => {
    const markdown = await hoverOn(image);
    expect(markdown).toContain('2 × 1 pixels');
    const { width, height, data } = decode(Buffer.from(/data:image\/png;base64,([^)]*)/.exec(markdown)![1], 'base64'));
    expect([width, height, ...data.slice(0, 3), ...data.slice(-3)]).toEqual([64, 32, 255, 0, 0, 0, 0, 255]);
  });

  test('stays within the length that VS Code shows', async () => {
    const markdown = await hoverOn(tga(192, 192, { type: 2, bits: 24 }, [...noise(192 * 192 * 3)]));
    expect(markdown).toContain('data:image/png');
    expect(markdown.length).toBeLessThan(100_000);
  });

  test('leaves a large PNG for the editor to load', async () => {
    const png = encode({ width: 100, height: 384, data: noise(100 * 384 * 4) });
    expect(await hoverOn(png)).toMatch(/100 × 384 pixels.*!\[\]\(file:.*a\.bmp\|width=50\)/s);
  });

  test('has no picture for an editor that would show it as letters', async () => {
    expect(await hoverOn(tga(2, 1, { type: 2, bits: 24 }, redThenBlue), {})).toMatch(/2 × 1 pixels\s+`\.\/a\.bmp`$/);
  });

  test('says why there is no picture', async () => {
    expect(await hoverOn('')).toContain('This file is empty');
    const { ask } = await openBeside({}, 'TextureFilename { "‸a.bmp"; }');
    expect(JSON.stringify(await ask('hover'))).toContain('was not found');
  });
});
