import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Range, WorkspaceEdit } from 'vscode-languageserver';
import { readText } from '../../core/format/document';
import { editText } from '../../core/format/span';
import { sceneOf } from '../../core/scene/build';
import { compressedSetOf } from '../../core/scene/compressed-set';
import { renameEdits, whyNotCalled } from '../../core/symbols/rename';
import { compressedSet } from '../compressed-sets';
import { BLUE, frame, HEADER, IDENTITY, keys, set, skinWeights, square } from '../models';
import { GUID, MODEL_URI, openMarked } from './navigation';

async function renamed(marked: string, newName: string): Promise<string> {
  const { ask, edited } = await openMarked(marked);
  return edited((await ask<WorkspaceEdit>('rename', { newName })).changes![MODEL_URI]);
}

describe('rename', () => {
  test.each([
    'Frame «‸Arm» { } Animation { {«Arm»} } SkinWeights { "«Arm»"; 7; } // Arm',
    'Frame «"A‸rm"» { } Animation { { «"Arm"» } } SkinWeights { "«Arm»"; }',
    'Frame «右 腕» { } SkinWeights { "«‸右 腕»"; }',
    'Frame «Arm» { } SkinWeights { "«‸Arm»;\n}',
    'Frame Arm { } Frame «‸Arm» { } Animation { { «Arm» } } SkinWeights { "Arm"; }',
    'Material «Arm» { } Frame Arm { } Animation { { Arm } } MeshMaterialList { 1; 0;; { «‸Arm» } }',
    `Frame «‸Arm» { ${GUID} } Animation { { ${GUID} } } Animation { { «Arm» ${GUID} } }`,
    'Animation { { «‸Absent» } } SkinWeights { "«Absent»"; }',
    'template «P» { } template Q { array «p» P[2]; [«P»] } «‸P» { } template «P» { }',
  ])('%s', async (marked) => {
    expect(await renamed(marked, ' New-1 ')).toBe(marked.replace(/«.*?»/g, 'New-1'));
  });

  test('may change only the case of a template', async () => {
    expect(await renamed('template ‸pt { } PT { }', 'Pt')).toBe('template Pt { } Pt { }');
  });

  test.each(['A', 'Leg', 'A_much_longer_name'])('to %s rewrites the names in a compressed set', async (name) => {
    const shiftJis = [0x89, 0x45, 0x98, 0x72];
    const model = (arm: string): string => `${compressedSet('Hip', arm, shiftJis)} Frame ‸${arm} { }`;
    const text = await renamed(model('UpperArm'), name);
    expect(text).toBe(model(name).replace('‸', ''));
    const { tracks, problem } = compressedSetOf(readText(HEADER + text).tree.objects[0].piece);
    expect([tracks[1].target, problem]).toEqual([name, undefined]);
  });

  test.each([
    ['Frame ‸A { }\nMaterial B { }', 'B', /taken by "Material B" on line 3/],
    ['Frame ‸A { }\nAnimation { { B } }', 'B', /Line 3 already uses/],
    ['Frame ‸A { } SkinWeights { "B"; }', 'B', /already uses/],
    [`Frame ‸A { } ${compressedSet('B')}`, 'B', /already uses/],
    ['Frame ‸A {\n{ A } } Frame A { } Mesh A { 0; 0; }', 'B', /Line 3 already uses the name "A"/],
    ['Frame ‸A { }', 'Float', /reserved word/],
    ...['1st', 'a b', 'a.b', '腕', 'a}'].map((name) => ['Frame ‸A { }', name, /Direct3D rejects/] as const),
    ['Frame ‸A { }', ' ', /Type a name/],
    ['Frame ‸A { }', 'a'.repeat(256), /at most 255/],
    ['template ‸T { }', 'mesh', /standard type/],
    ['template ‸T { } template U { }', 'u', /taken by the template/],
    ['template ‸T { } Camera { }', 'Camera', /already uses/],
  ])('refuses %j as %j', async (marked, name, reason) => {
    await expect(renamed(marked, name)).rejects.toThrow(reason);
  });

  test.each([
    ['‸Frame A { }', /standard template/],
    ['template ‸Vector { FLOAT x; FLOAT y; FLOAT z; }', /standard template/],
    ['‸Camera { }', /not declared/],
    [`Frame A { ${GUID} } Animation { { ‸${GUID} } }`, /GUID/],
    [`Frame ‸A { } ${compressedSet('A').replace(/\d+/, '999')}`, /damaged/],
  ])('does not start on %j', async (marked, reason) => {
    await expect((await openMarked(marked)).ask('prepareRename')).rejects.toThrow(reason);
    await expect(renamed(marked, 'New')).rejects.toThrow(reason);
  });

  test('starts on the name inside the quotes, and not on a number', async () => {
    const { ask, textIn } = await openMarked('SkinWeights { "A‸rm"; 0; }');
    expect(textIn(await ask<Range>('prepareRename'))).toBe('Arm');
    expect(await (await openMarked('SkinWeights { "Arm"; ‸0; }')).ask('prepareRename')).toBeNull();
  });

  test('starts without the quotes that are wrongly around a name', async () => {
    expect(await (await openMarked('Frame "A‸rm" { }')).ask('prepareRename')).toMatchObject({ placeholder: 'Arm' });
  });

  test('names the version for an editor that checks it', async () => {
    const { ask } = await openMarked('Frame ‸A { }', { workspace: { workspaceEdit: { documentChanges: true } } });
    const { documentChanges } = await ask<WorkspaceEdit>('rename', { newName: 'B' });
    expect(documentChanges).toMatchObject([
      { textDocument: { uri: MODEL_URI, version: 1 }, edits: [{ newText: 'B' }] },
    ]);
  });

  test('binds everything as before, however names are shared', () => {
    const name = fc.constantFrom('A', 'B', 'C');
    const part = fc.oneof(
      name.map((a) => frame(a)),
      fc.tuple(name, name).map(([a, b]) => frame(a, IDENTITY, `{ ${b} }`)),
      fc.tuple(name, name).map(([a, b]) => square([0, 0, 0], BLUE, skinWeights(b, 1)).replace('Mesh', `Mesh ${a}`)),
      fc.tuple(name, name).map(([a, b]) => set(a, b, keys(2, [0, 1, 2, 3]))),
      fc.tuple(name, name).map((names) => compressedSet(...names)),
    );
    const bindingsOf = (text: string) => {
      const { frames, meshes, sets } = sceneOf(readText(text));
      return [
        frames.map(({ parent }) => parent),
        meshes.map(({ holders, boneFrames }) => [holders, boneFrames]),
        sets.map(({ tracks }) => tracks.map((track) => track.frame)),
      ];
    };
    fc.assert(
      fc.property(fc.array(part, { minLength: 3, maxLength: 8 }), (parts) => {
        const text = HEADER + parts.join('\n');
        const document = readText(text);
        for (const node of document.tree.objects.filter(({ piece }) => piece.name !== '')) {
          const symbol = { kind: 'object', name: node.piece.name, node } as const;
          const isRefused = whyNotCalled(document, symbol, 'Fresh') !== undefined;
          if (isRefused) expect(node.children.map(({ piece }) => piece.name)).toContain(symbol.name);
          const edits = isRefused ? [] : renameEdits(document, symbol, 'Fresh');
          expect(bindingsOf(editText(text, edits))).toEqual(bindingsOf(text));
        }
      }),
      { seed: 1, numRuns: 200 },
    );
  });
});
