import { expect, it } from 'vitest';
import { URI } from 'vscode-uri';
import { textViewMount } from '../../../core/text-view';
import { relativePath } from '../../../core/textures/relative-path';
import { Volume } from '../../../core/textures/volume';

const REPOSITORY = 'vscode-vfs://github/me/game';
const asText = (uri: string) =>
  URI.parse(uri)
    .with(textViewMount(URI.parse(uri)))
    .toString();

it.each([
  ['file:///game/models/a.x', 'file:///game/models', ['/game']],
  ['file:///a.x', 'file:///', ['/game']],
  ['file:///c%3A/art/a.x', 'file:///c%3A/art', ['/game']],
  ['file://nas/art/a.x', 'file://nas/art', ['/game']],
  [`${REPOSITORY}/a.x`, REPOSITORY, ['/me/game']],
  [asText(`${REPOSITORY}/a.x`), REPOSITORY, ['/me/game']],
  [asText('file:///art/a.x'), 'file:///art', ['/game']],
  ['git:/game/a.x?ref', 'file:///game', ['/game']],
  ['untitled:/me/game/a.x', REPOSITORY, ['/me/game']],
  ['zip:/game/a.x', 'zip:/game', []],
])('looks for the textures of %s in %s', (model, folder, workspace) => {
  const volume = new Volume(URI.parse(model), [URI.parse('file:///game'), URI.parse(REPOSITORY)]);
  expect(volume.uriOf(volume.model!).toString()).toBe(folder);
  expect(volume.workspace).toEqual(workspace);
});

it('has only the workspace for a model that was never saved', () => {
  expect(new Volume(URI.parse('untitled:1'), [URI.parse(REPOSITORY)])).toMatchObject({
    model: undefined,
    workspace: ['/me/game'],
  });
});

it.each([
  ['/game/models', '/game/tex/a.png', '../tex/a.png'],
  ['/game', '/Game/a.png', '../Game/a.png'],
  ['/C:/Game', 'c:/game/a.png', 'a.png'],
  ['c:/game', 'd:/game/a.png', undefined],
  ['//nas/art/models', '//nas/art/a.png', '../a.png'],
  ['//nas/art', '//nas/other/a.png', undefined],
])('finds the way from %s to %s', (folder, file, way) => {
  expect(relativePath(folder, file)).toBe(way);
});
