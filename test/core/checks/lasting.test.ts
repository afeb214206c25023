// Findings that are moved along with the text, held against those of a fresh read.
import assert from 'node:assert/strict';
import { expect, it, vi } from 'vitest';
import { checkDocument } from '../../../core/checks/check';
import { currentTextureUses } from '../../../core/checks/textures/uses';
import { plainTextIn, readText, type XDocument } from '../../../core/format/document';
import { applyEdits } from '../../../core/format/edit';

const matrix = (x: string) => `1.0,0.0,0.0,0.0, 0.0,1.0,0.0,0.0, 0.0,0.0,1.0,0.0, ${x},0.0,0.0,1.0;;`;
const TURN = 'AnimationKey { 0; 2; 0;4;1.0,0.0,0.0,0.0;;, 9;4;0.0,1.0,0.0,0.0;;; }';

/** It gives nearly every rule that looks across objects something to say. */
const SLOPPY = `xof 0303txt 0032
template Header { WORD major; }
Material Arm { 1.0;0.0;0.0;1.0;; 1.0; 0.0;0.0;0.0;; 0.0;0.0;0.0;; TextureFilename { "maps\\a.png"; } }
AnimationSet Early { Animation { { Leg } ${TURN} } }
Frame Arm { FrameTransformMatrix { ${matrix('0.0')} } }
Frame Leg {
  FrameTransformMatrix { ${matrix('2.0')} }
  Mesh {
    4; 0.0;0.0;0.0;, 1.0;0.0;0.0;, 0.0;1.0;0.0;, 1.0;1.0;0.0;; 1; 3;0,1,2;;
    MeshNormals { 1; 0.0;0.0;1.0;; 1; 4;0,0,0,0;; }
    MeshTextureCoords { 2; 0.0;0.0;, 1.0;1.0;; }
    MeshMaterialList { 2; 1; 0;; { Arm } }
    XSkinMeshHeader { 1; 1; 3; }
    SkinWeights { "Toe1"; 2; 0,1; 1.0,0.5; ${matrix('0.0')} }
    SkinWeights { "Toe2"; 1; 3; 1.0; ${matrix('0.0')} }
  }
}
frame Toe1 { }
Frame Toe1 { }
Frame 指 { }
AnimationSet Walk { Animation { { Leg } ${TURN} } Animation { { Arm } ${TURN} } }
AnimationSet Lost { Animation { { Hip } ${TURN} } Animation { { 指 } ${TURN} } }
`;

function seenOf(document: XDocument) {
  const diagnostics = checkDocument(document).map((each) => ({
    ...each,
    fixes: each.fixes?.map((fix) => ({ ...fix, edits: fix.edits() })),
  }));
  return { diagnostics, textures: currentTextureUses(document).map(({ name, node }) => [name, node.start]) };
}

const PLAIN = `xof 0303txt 0032
Frame Arm {
  Mesh {
    4; 0.0;0.0;0.0;, 1.0;0.0;0.0;, 0.0;1.0;0.0;, 1.0;1.0;0.0;; 1; 3;0,1,2;;
    XSkinMeshHeader { 1; 1; 1; }
    SkinWeights { "Arm"; 3; 0,1,2; 1.0,1.0,1.0; ${matrix('0.0')} }
  }
}
AnimationSet Walk { Animation { { Arm } ${TURN} } Animation { { Leg } AnimationKey { 1; 1; 0;3;1.0,1.0,1.0;;; } } }
Frame Leg { }
`;

it.each([
  ['many findings', SLOPPY],
  ['few findings', PLAIN],
  ['a set that cannot play', PLAIN.replace(TURN, `${TURN.replace('0', '7')} } Animation { { Hip } ${TURN}`)],
  ['two tick rates', `${PLAIN}AnimTicksPerSecond { 3; }`.replace('Frame', 'AnimTicksPerSecond { 3; } Frame')],
])('are those of a fresh read after any whole number is changed in a file with %s', (_, original) => {
  const origin = plainTextIn('shiftjis');
  let document = readText(original).storedAs(origin);
  const unchanged = seenOf(document);
  for (const { index: start, 0: old } of [...original.matchAll(/(?<![.\d])\d+/g)].slice(2)) {
    for (const text of ['0', '2', '3', '9600', '\n1']) {
      document = applyEdits(document, [{ start, end: start + old.length, text }]).storedLike(document);
      assert.deepEqual(seenOf(document), seenOf(readText(document.textOf()).storedAs(origin)));
      document = applyEdits(document, [{ start, end: start + text.length, text: old }]).storedLike(document);
      assert.deepEqual(seenOf(document), unchanged);
    }
  }
});

it.each([
  ['a key', '0.0,1.0,0.0,0.0;;;'],
  ['a vertex', '1.0;0.0;0.0;,'],
])('are moved without a tree after a digit in %s', (_, place) => {
  // A finding on the mesh itself would be made again, and one on an Animation that is dropped asks about its set.
  const text = SLOPPY.replace('2; 0,1; 1.0,0.5;', '3; 0,1,2; 1.0,1.0,1.0;')
    .replace(/AnimationSet (Early|Lost).*/g, '')
    .replace('Animation { { Arm }', 'Animation { { Toe1 }');
  const document = readText(text);
  const before = checkDocument(document);
  currentTextureUses(document);
  const start = text.indexOf(place) + 2;
  const edited = applyEdits(document, [{ start, end: start, text: '0' }]);
  const tree = vi.spyOn(edited, 'tree', 'get');
  currentTextureUses(edited);
  expect(checkDocument(edited).map((each) => [each.code, each.start])).toEqual(
    before.map((each) => [each.code, each.start + Number(each.start > start)]),
  );
  expect(new Set(before.map(({ code }) => code)).size).toBeGreaterThan(10);
  expect(tree).not.toHaveBeenCalled();
});

it('follow a matrix without a tree, unless its frame gains or loses a part of its rest pose', () => {
  const text = `xof 0303txt 0032
AnimTicksPerSecond { 30; }
Frame Leg { FrameTransformMatrix { ${matrix('2.0')} } }
AnimationSet Walk { Animation { { Leg } ${TURN} } }`;
  const start = text.indexOf('2.0');
  const moved = (document: XDocument, x: string) => applyEdits(document, [{ start, end: start + 1, text: x }]);
  const document = readText(text);
  expect(checkDocument(document).map(({ code }) => code)).toEqual(['key-component-missing']);

  const further = moved(document, '3');
  const tree = vi.spyOn(further, 'tree', 'get');
  const [finding] = checkDocument(further);
  expect(tree).not.toHaveBeenCalled();
  expect(finding.fixes?.[0].edits()[0].text).toContain('3.000000,0.000000,0.000000');

  const atOrigin = moved(further, '0');
  expect(checkDocument(atOrigin)).toEqual([]);
  expect(checkDocument(moved(atOrigin, '1')).map(({ code }) => code)).toEqual(['key-component-missing']);
});
