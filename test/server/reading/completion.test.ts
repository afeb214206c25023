import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import type { CompletionItem, CompletionList, TextEdit } from 'vscode-languageserver';
import { checkDocument } from '../../../core/checks/check';
import { readText } from '../../../core/format/document';
import { frame, HEADER, IDENTITY, keys, moved, skinWeights } from '../../models';
import { scratch } from '../scratch';
import { longMesh, openFile } from './file';

const SNIPPETS = { capabilities: { textDocument: { completion: { completionItem: { snippetSupport: true } } } } };
const PAINT = '1.0;1.0;1.0;1.0;; 5.0; 0.0;0.0;0.0;; 0.0;0.0;0.0;;';
const FRAMES = frame('Hips', IDENTITY, frame('Arm'));
const mesh = (contents: string) =>
  `Mesh {\n4;\n0.0;0.0;0.0;,\n0.0;1.0;0.0;,\n1.0;1.0;0.0;,\n1.0;0.0;0.0;;\n2;\n3;0,1,2;,\n4;0,1,2,3;;\n${contents}\n}\n`;
const animation = (contents: string) => `${FRAMES}AnimationSet { Animation {\n${contents}\n} }`;

async function complete(text: string, setup?: Parameters<typeof openFile>[1], params?: object) {
  const file = await openFile(text, setup);
  const list = await file.ask<CompletionList | null>('completion', params);
  const items = list?.items ?? [];
  const insert = ({ textEdit, additionalTextEdits = [], insertTextFormat }: CompletionItem) => {
    const { range, newText } = textEdit as TextEdit;
    const filled = insertTextFormat === 2 ? newText.replace(/\$\{\d+:([^}]*)\}|\$0/g, '$1') : newText;
    return file.edited([{ range, newText: filled }, ...additionalTextEdits]);
  };
  const labels = items.map(({ label }) => label);
  return { list, items, labels, insert, accept: (label: string) => insert(items[labels.indexOf(label)]) };
}

describe('objects', () => {
  const places = {
    'the top level': '‸',
    'a frame': 'Frame A {\n‸\n}',
    'a mesh': FRAMES + mesh('‸'),
    'a skinned mesh': FRAMES + mesh(`XSkinMeshHeader { 1; 1; 1; }\n${skinWeights('Arm', 1)}‸`),
    'a material list': `Material Red { ${PAINT} }\n${mesh('MeshMaterialList { 1; 2; 0,0;\n{ Red }\n‸\n}')}`,
    'a material': `Material { ${PAINT}\n‸\n}`,
    'an effect': `Material { ${PAINT} EffectInstance { "a.fx";\n‸\n} }`,
    'a set': `${frame('A', [0, 0, -2, 0, 0, 2, 0, 0, 2, 0, 0, 0, 1, 2, 3, 1])}AnimationSet {\n‸\n}`,
    'an animation': animation('{ Arm }\n‸'),
    'an animation with keys': animation(`{ Arm }\n${keys(2, [0, 0, 0, 0])}‸`),
    'a file with its own templates': `template Row { <11111111-1111-1111-1111-111111111111> DWORD n; array Vector v[n]; }
      template Table { <21111111-1111-1111-1111-111111111111> STRING s; array Row rows[2]; [Row, Vector] }\n‸`,
  };

  describe.each(Object.entries(places))('pass the checks in %s', (_, text) => {
    it.each([
      ['as snippets', '', SNIPPETS],
      ['as plain text, after a first letter', 'M', undefined],
    ])('%s', async (_, typed, setup) => {
      const { items, insert } = await complete(text.replace('‸', `${typed}‸`), setup);
      expect(items).not.toEqual([]);
      for (const item of items) {
        const found = checkDocument(readText(HEADER + insert(item))).map(({ code, message }) => `${code}: ${message}`);
        expect(found, insert(item)).toEqual([]);
      }
    });
  });

  it.each([
    ['Frame A { FrameTransformMatrix {}\nMesh‸\nFrame B {} }', ['Frame', 'Mesh']],
    ['Frame A { Frame B {}\n‸ }', ['Frame', 'FrameTransformMatrix', 'Mesh']],
    [`Material { ${PAINT} TextureFilename { "a"; } ‸ }`, ['EffectInstance']],
    [
      animation(`{ Arm } ${keys(2, [0, 0, 0, 0])}‸`),
      ['AnimationKey (rotation)', 'AnimationKey (scale)', 'AnimationOptions'],
    ],
    [`${FRAMES}AnimationSet { Animation { { Hips } } ‸ }`, ['Animation { Arm }']],
    [`${FRAMES}AnimationSet { Animation { { Hips } } ‸ } Frame Late {}`, ['Animation { Arm }']],
    [`${FRAMES}AnimationSet { Animation { { Hips } } ‸ } Frame Arm {}`, ['Animation { Arm }']],
    ['template Box { [Vector] } Box { ‸ }', ['Vector']],
  ])('are those that %j lacks', async (text, labels) => {
    expect((await complete(text)).labels).toEqual(labels);
  });

  it.each([
    '// Fr‸',
    'Frame Fr‸ {}',
    'Mesh { 2; 0.0;‸ }',
    mesh('').replace('2;\n', '2;\n‸'),
    'template T { ‸ }',
    'Mesh\n‸\n{}',
  ])('are not offered in %j', async (text) => {
    expect((await complete(text)).labels).toEqual([]);
  });

  it('do not open by themselves at the brace of a heading', async () => {
    const context = { triggerKind: 2, triggerCharacter: '{' };
    expect((await complete('Frame A {‸}', undefined, { context })).labels).toEqual([]);
  });

  it('get normals that face the front', async () => {
    expect((await complete(mesh('MeshN‸'))).accept('MeshNormals')).toContain(
      'MeshNormals {\n  2;\n  0.0;0.0;-1.0;,\n  0.0;0.0;-1.0;;\n  2;\n  3;0,0,0;,\n  4;1,1,1,1;;\n}',
    );
  });

  it('get only their counts in a large mesh', async () => {
    const { accept } = await complete(longMesh(5000).replace('}', 'M‸\n}'));
    expect(accept('MeshTextureCoords')).toContain('MeshTextureCoords {\n  5000;\n  \n}');
  });

  it('hold the rest pose', async () => {
    const { accept } = await complete(`${frame('A', moved(1, 2, 3))}AnimationSet { Animation { {A}\n‸ } }`);
    expect(accept('AnimationKey (translation)')).toContain('0;3;1.0,2.0,3.0;;;');
  });

  it('keep the body of a heading that is there', async () => {
    expect((await complete('Fra‸mr Arm { }')).accept('Frame')).toBe('Frame Arm { }');
  });

  it('are indented like their line as plain text', async () => {
    const { accept } = await complete('Frame {\n\t‸\n}');
    expect(accept('FrameTransformMatrix')).toContain('\tFrameTransformMatrix {\n\t\t1.0,0.0,0.0,0.0,\n\t\t0.0');
  });
});

describe('names', () => {
  it.each([
    ['{ ‸ }', '{ Arm }'],
    ['{‸}', '{Arm}'],
    ['{ ‸}', '{ Arm }'],
    ['{ A‸xe }', '{ Arm }'],
    ['{ A‸', '{ Arm }'],
    ['{ ‸', '{ Arm }'],
  ])('complete the target %j', async (typed, expected) => {
    const block = keys(2, [0, 0, 0, 0]);
    const { labels, accept } = await complete(animation(`${typed}\n${block}`));
    expect(labels).toEqual(['Hips', 'Arm']);
    expect(accept('Arm')).toBe(animation(`${expected}\n${block}`));
  });

  it('are offered as whole references where a target is missing', async () => {
    expect((await complete(animation('A‸'))).accept('{ Arm }')).toBe(animation('{ Arm }'));
  });

  it.each(['"‸";', '"H‸ead";', '"‸', '"H‸;', '‸'])('complete the bone %j, unused frames first', async (typed) => {
    const skinned = (name: string) => mesh(`${skinWeights('Hips', 1)}SkinWeights {\n${name}\n0; }`) + FRAMES;
    const { labels, accept } = await complete(skinned(typed));
    expect(labels).toEqual(['Arm', 'Hips']);
    expect(accept('Arm')).toBe(skinned('"Arm";'));
  });

  it('are the materials before a list, whose count follows', async () => {
    const text = `Material Red { ${PAINT} } ${mesh('MeshMaterialList { 1; 2; 0,0; {Red} { R‸ } }')} Material Late { ${PAINT} }`;
    const { labels, accept } = await complete(text);
    expect(labels).toEqual(['Red']);
    expect(accept('Red')).toContain('MeshMaterialList { 2; 2; 0,0; {Red} { Red } }');
  });

  it('stay text in a snippet', async () => {
    const { items } = await complete('Frame $0 {} Animation { { ‸ } }', SNIPPETS);
    expect(items[0].textEdit?.newText).toBe('\\$0');
  });

  it('are those that other sets move, in a file of animations alone', async () => {
    const { labels } = await complete('AnimationSet { Animation { { Hip } } } AnimationSet { Animation { { H‸ } } }');
    expect(labels).toEqual(['Hip']);
  });

  it('are narrowed where there are very many', async () => {
    const frames = Array.from({ length: 600 }, (_, i) => `Frame Bone${i} {}`).join('\n');
    const { list, labels } = await complete(`${frames} Animation { { bone599‸ } }`);
    expect([list?.isIncomplete, labels]).toEqual([true, ['Bone599']]);
  });
});

it('offers the key types that Direct3D plays', async () => {
  const { labels, accept } = await complete('AnimationKey {\nrot‸\n}');
  expect(labels).toEqual(['0 rotation', '1 scale', '2 translation', '4 matrix']);
  expect(accept('0 rotation')).toBe('AnimationKey {\n0;\n}');
  expect((await complete('AnimationKey { ‸3; 0; }')).accept('4 matrix')).toBe('AnimationKey { 4; 0; }');
});

describe('textures', () => {
  function completeTexture(typed: string, folders: string[] = []) {
    const names = ['game/car/a.png', 'game/car/notes.txt', 'game/car/Tex/new.dds', 'game/sky.bmp', 'private.png'];
    names.push('art/A.PNG', 'art/b.png', 'art/Tex/old.dds');
    const at = scratch(Object.fromEntries(names.map((name) => [name, ''])));
    const [folder, uri] = ['game', 'game/car/car.x'].map((name) => pathToFileURL(at(name)).href);
    return complete(`TextureFilename { "${typed}‸"; }`, {
      folder,
      uri,
      capabilities: { workspace: { configuration: true } },
      settings: () => ({ textures: { folders } }),
    });
  }

  it('are the images and folders beside the model', async () => {
    expect((await completeTexture('')).labels).toEqual(['a.png', 'Tex/']);
  });

  it('are also those in the folders of the setting', async () => {
    expect((await completeTexture('', ['../art'])).labels).toEqual(['a.png', 'b.png', 'Tex/']);
    expect((await completeTexture('tex/', ['../art'])).labels).toEqual(['new.dds', 'old.dds']);
  });

  it.each([
    ['tex/', 'Tex/new.dds'],
    ['Tex\\', 'Tex\\\\new.dds'],
    ['Tex\\\\n', 'Tex\\\\new.dds'],
    ['../', '../sky.bmp'],
    ['b.bmp*', 'b.bmp*a.png'],
  ])('are written so that Direct3D reads them, after %s', async (typed, expected) => {
    const { items, insert } = await completeTexture(typed);
    expect(insert(items[0])).toBe(`TextureFilename { "${expected}"; }`);
  });

  it.each(['../../', '/', 'C:\\\\', 'absent/'])('are not listed in %s', async (typed) => {
    expect((await completeTexture(typed)).labels).toEqual([]);
  });
});

it('offers the header in an empty file', async () => {
  const file = await openFile('');
  await file.editor.change(file.uri, file.lines(), '');
  const { items } = await file.ask<CompletionList>('completion', { position: { line: 0, character: 0 } });
  expect(items.map(({ label }) => label)).toEqual([HEADER.trim()]);
});
