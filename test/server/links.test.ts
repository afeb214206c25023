import { pathToFileURL } from 'node:url';
import { decode, encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import type { ClientCapabilities, DocumentLink, Hover, MarkupContent } from 'vscode-languageserver';
import { LIST_FOLDER_REQUEST, READ_FILE_REQUEST } from '../../core/server-requests';
import { bmp, dds, tga } from '../core/textures/images/files';
import { HEADER } from '../models';
import { startEditor } from './editor';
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

async function thumbnailInMemory(image: Uint8Array) {
  const { client, open } = await startEditor({
    capabilities: DRAWS_IMAGES,
    initializationOptions: { servesFiles: true },
  });
  client.onRequest(LIST_FOLDER_REQUEST, () => [{ name: 'a.bmp', kind: 'file' }]);
  client.onRequest(READ_FILE_REQUEST, () => Buffer.from(image).toString('base64'));
  const uri = 'memory://host/game/model.x';
  await open(uri, `${HEADER}TextureFilename { "a.bmp"; }`);
  const position = { line: 1, character: 20 };
  const { contents } = await client.sendRequest<Hover>('textDocument/hover', { textDocument: { uri }, position });
  return decode(Buffer.from(/data:image\/png;base64,([^)]*)/.exec((contents as MarkupContent).value)![1], 'base64'));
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

  test('redraws a large PNG that is not on a disk, where the editor cannot load it', async () => {
    const data = noise(100 * 384 * 4).fill(255, 0, 100 * 4 * 4);
    const { width, height, data: shown } = await thumbnailInMemory(encode({ width: 100, height: 384, data }));
    expect([width, height, ...shown.slice(0, 3)]).toEqual([50, 192, 255, 255, 255]);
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
