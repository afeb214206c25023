import { describe, expect, test } from 'vitest';
import type { DocumentHighlight, Location, LocationLink } from 'vscode-languageserver';
import { compressedSet } from '../compressed-sets';
import { GUID, openMarked } from './navigation';

const TRIANGLE = '3; 0.0;0.0;0.0;, 1.0;0.0;0.0;, 0.0;1.0;0.0;;';
const SECOND = TRIANGLE.replace('1.0;0.0;0.0', '«$&»');

describe('definition', () => {
  test.each([
    ['a target', 'Frame «Arm» { } Animation { { A‸rm } }'],
    ['the end of a name', 'Frame «Arm» { } Animation { {Arm‸} }'],
    ['a frame, past a material of its name', 'Material Arm { } Frame «Arm» { } Animation { { ‸Arm } }'],
    ['the last of two frames, for keys', 'Frame Arm { } Frame «Arm» { } Animation { { ‸Arm } }'],
    ['the first of two frames, for a skin', 'Mesh { SkinWeights { "A‸rm"; 0; } } Frame «Arm» { } Frame Arm { }'],
    ['a material', 'Frame Red { } Material «Red» { } MeshMaterialList { 1; 0;; { ‸Red } }'],
    ['the mesh that shares a name with its frame', 'Frame Box { { ‸Box } } Mesh «Box» { 0;; 0;; }'],
    ['keys', 'AnimationKey «Up» { 2; 0;; } Animation { { ‸Up } }'],
    ['a GUID', `«Frame» { ${GUID} } Animation { { ‸${GUID} } }`],
    ['a GUID before a name', `Frame «A» { ${GUID} } Frame B { } Animation { { ‸B ${GUID} } }`],
    ['the template in effect', 'template T { } template «T» { } ‸t { } template T { }'],
    ["a member's type", 'template «P» { FLOAT x; } template Q { DWORD n; array ‸P ps[n]; }'],
    ['a restriction', `template Q { [Mesh ${GUID},‸P] } template «P» { }`],
    ['a vertex of a face', `Mesh { ${SECOND} 2; 3;0,0,0;, 3;0,‸1,2;; }`],
    ['a vertex after a wrong count', `Mesh {\n${SECOND.replace('3', '9')}\n1;\n3;0,‸1,2;;\n}`],
    ['a vertex of a skin', `Mesh { ${SECOND} 0;; SkinWeights { "A"; 1; ‸1; 1.0; ${'0.0,'.repeat(15)}1.0;; } }`],
    ['a vertex of shared colours', `MeshVertexColors C { 1; ‸1; 1.0;1.0;1.0;1.0;;; } Mesh { ${SECOND} 0;; { C } }`],
    ['a control point', `PatchMesh { ${SECOND} 1; 3;0,‸1,2;; }`],
    ['a normal', `MeshNormals { ${SECOND} 1; 3;0,‸1,2;; }`],
    ['a material by its index', 'MeshMaterialList { 2; 2; 0,‸1;; { Lost } «Material» { } }'],
    ['a shared material by its index', 'Material «Red» { } MeshMaterialList { 2; 1; ‸1;; Material { } { Red } }'],
    ['the reference to a lost material', 'MeshMaterialList { 1; 1; ‸0;; «{ Lost }» }'],
  ])('finds %s', async (_, marked) => {
    const { ask, marking, expected } = await openMarked(marked);
    expect(marking((await ask<Location[]>('definition')).map(({ range }) => range))).toBe(expected);
  });

  test.each([
    'Frame arm { } Animation { { ‸Arm } }',
    '‸Frame Arm { }',
    'Frame Arm { // ‸Arm\n }',
    `Mesh { ${TRIANGLE} 1; ‸2;0,1;; }`,
    `Mesh { ${TRIANGLE} 1; 3;0,1,‸3;; }`,
    'MeshMaterialList { 1; 1; ‸1;; Material { } }',
  ])('finds nothing in %j', async (marked) => {
    expect(await (await openMarked(marked)).ask('definition')).toBeNull();
  });

  test('is a link for an editor that takes one', async () => {
    const capabilities = { textDocument: { definition: { linkSupport: true } } };
    const { ask, textIn } = await openMarked('Frame L Arm { } // }\nSkinWeights { "L‸ Arm"; }', capabilities);
    const [link] = await ask<LocationLink[]>('definition');
    const ranges = [link.originSelectionRange!, link.targetRange, link.targetSelectionRange];
    expect(ranges.map(textIn)).toEqual(['L Arm', 'Frame L Arm { }', 'L Arm']);
  });
});

describe('references and highlights', () => {
  test.each([
    'Frame «‸Arm» { } Animation { { «Arm» } } SkinWeights { /* "Arm" */ "«Arm»"; } TextureFilename { "Arm"; }',
    'Frame «Arm» { } Frame Arm { } Animation { { Arm } } SkinWeights { "«A‸rm»"; }',
    `Mesh «Box» { ‸${GUID} 0;; 0;; } Frame Box { { «Box» } { «${GUID}» } }`,
    'Animation { { «‸Absent» } } Animation { { Other } } Animation { { «Absent» } }',
    'template «P» { } template Q { «p» P; array «P» b[2]; [ «P» ] } «‸P» P1 { } Frame P { }',
    `Frame «‸Arm» { } ${compressedSet('Leg', 'Arm').replace(/\w+/, '«$&»')}`,
  ])('%s', async (marked) => {
    const { ask, marking, expected } = await openMarked(marked);
    const references = await ask<Location[]>('references', { context: { includeDeclaration: true } });
    expect(marking(references.map(({ range }) => range))).toBe(expected);
    expect(marking((await ask<DocumentHighlight[]>('documentHighlight')).map(({ range }) => range))).toBe(expected);
  });

  test('tell the definition from the uses', async () => {
    const { ask, marking, expected } = await openMarked('Frame ‸Arm { } Animation { { «Arm» } }');
    const references = await ask<Location[]>('references', { context: { includeDeclaration: false } });
    expect(marking(references.map(({ range }) => range))).toBe(expected);
    expect((await ask<DocumentHighlight[]>('documentHighlight')).map(({ kind }) => kind)).toEqual([3, 2]);
  });

  test('highlight only what is near the cursor', async () => {
    const { ask, position } = await openMarked(`${'Frame { }\n'.repeat(2000)}‸${'Frame { }\n'.repeat(2000)}`);
    const highlights = await ask<DocumentHighlight[]>('documentHighlight');
    expect(highlights).toHaveLength(1001);
    expect(highlights[500].range.start).toEqual(position);
  });
});
