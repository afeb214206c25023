// A safe fix is made without asking, so it must never guess, and never hide that something was lost.
import { describe, expect, it } from 'vitest';
import { everyDiagnosticOf } from '../../../core/checks/check';
import type { Code } from '../../../core/checks/codes';
import { fixInBulk } from '../../../core/fixes/bulk';
import { readText } from '../../../core/format/document';
import { editText } from '../../../core/format/span';
import {
  diagnosticsOf,
  expectFixed,
  expectReported,
  expectSound,
  GUID,
  IDENTITY,
  keyed,
  MATERIAL,
  TRIANGLE,
  unmarked,
} from './marked';

function remedyOf(body: string, code: Code): string {
  const finding = diagnosticsOf(body).find((each) => each.code === code);
  const fix = finding?.fixes?.at(0);
  if (!fix) return finding ? 'by hand' : 'not reported';
  return fix.isSafe ? 'safe' : 'offered';
}

const WEIGHTS = `{ "B"; 3; 0,1,2; 1.0,1.0,1.0; ${IDENTITY} }`;
const skinned = (bones: number, weights = `SkinWeights ${WEIGHTS}`): string =>
  `Frame B {} SkinWeights W ${WEIGHTS} Mesh { ${TRIANGLE} XSkinMeshHeader { 1; 1; ${bones}; } ${weights} }`;
const set = (inside = ''): string =>
  `AnimationSet { ${inside} Animation { {A} AnimationKey { 2; 2; 0;3;0.0,0.0,0.0;;, 30;3;1.0,0.0,0.0;;; } } }`;
const turn = (to: string): string => keyed('0; 2;', '0;4;1.0,0.0,0.0,0.0;;,', `30;4;${to},0.0,0.0;;;`);
const RATE = 'AnimTicksPerSecond { 30; }';
const KEYS = 'AnimationKey { 2; 500; 0;3;0.0,0.0,0.0;;, 1;3;1.0,0.0,0.0;;';

it.each<[string, Code, string, string]>([
  ['a rate', 'float-as-integer', 'safe', 'AnimTicksPerSecond { 30.0; }'],
  ['a custom member', 'float-as-integer', 'offered', `template T { ${GUID} DWORD d; } T { 1.0; }`],
  ['an effect value', 'float-as-integer', 'offered', 'EffectDWord { 1.0; }'],
  ['packed data', 'float-as-integer', 'offered', 'FVFData { 256; 2; 1.0,0.0; }'],
  ['a huge number', 'float-as-integer', 'by hand', 'AnimTicksPerSecond { 1.0e30; }'],
  ['a negative DWORD', 'float-as-integer', 'by hand', 'EffectDWord { -1.0; }'],
  ['a matrix of integers', 'integer-as-float', 'safe', 'Matrix4x4 { 1,0,0,0,0,1,0,0,0,0,1,0,0,0,0,1; }'],
  ['a decimal comma', 'integer-as-float', 'offered', 'Vector { 0.0;1,5; }'],
  ['one after a zero', 'integer-as-float', 'offered', 'Vector { 0.0;0,5; }'],
  ['doubled rows', 'integer-as-float', 'offered', 'MeshTextureCoords { 3; 0,5;0,5;, 1,0;0,25;, 0,75;1,0;; }'],
  ['a space in a number', 'integer-as-float', 'offered', 'Vector { 0.0;1. 5; }'],
  ['a space in a number', 'separator-missing', 'offered', 'Vector { 0.0;1. 5; }'],
  ['the bits of a float', 'integer-as-float', 'offered', 'Vector { 0.0;1065353216;0.0; }'],
  ['damaged keys', 'key-count', 'offered', keyed('0; 3; 0;3;1.0,0.0,0.0;;,', '9;4;1.0,0.0,0.0,0.0;;;')],
  ['a lost heading', 'brace-extra', 'offered', `FrameTransformMatrix { ${IDENTITY} } }`],
  ['a matrix beside frames', 'object-misplaced', 'by hand', `FrameTransformMatrix { ${IDENTITY} } Frame A { }`],
  ['Ctrl+Z', 'end-of-file-mark', 'safe', 'Frame A { }\n\x1a'],
  ['the only candidate', 'brace-extra', 'safe', `Frame A { FrameTransformMatrix { ${IDENTITY} } Frame B { } } }`],
  ['one of several', 'brace-extra', 'offered', 'Frame Root {\nFrame Arm {\nFrame Hand { }}\nFrame Finger { }\n}\n}'],
  ['a closed block', 'key-count', 'safe', `${KEYS}; }`],
  ['a block that is cut short', 'key-count', 'offered', `Animation { ${KEYS},`],
  [
    'a list that is cut short',
    'material-index-count',
    'offered',
    'Mesh { 3; 0.0;0.0;0.0;, 0.0;1.0;0.0;, 1.0;0.0;0.0;; 2; 3;0,1,2;, 3;0,2,1;; MeshMaterialList { 2; 1; 1;',
  ],
  ['too few', 'skin-bone-count', 'safe', skinned(0)],
  ['too many', 'skin-bone-count', 'offered', skinned(35)],
  ['weights that are referred to', 'skin-bone-count', 'not reported', skinned(1, '{W}')],
  [
    'an empty reference',
    'material-count',
    'not reported',
    `Mesh { ${TRIANGLE} MeshMaterialList { 1;1;0; Material { ${MATERIAL} } { } } }`,
  ],
  ['the only set', 'tick-rate-late', 'safe', `Frame A {} ${set(RATE)}`],
  ['the second set', 'tick-rate-late', 'offered', `Frame A {} ${set()} ${set(RATE)}`],
  ['after two sets', 'tick-rate-late', 'offered', `Frame A {} ${set()} ${set()} ${RATE}`],
  ['nearly a whole turn', 'quaternion-sign', 'safe', turn('-0.96,0.28')],
  ['three quarters of a turn', 'quaternion-sign', 'offered', turn('-0.707107,0.707107')],
  ['the same, not of unit length', 'quaternion-sign', 'offered', turn('-1.0,1.0')],
])('%s: %s is %s', (_, code, remedy, body) => {
  expect(remedyOf(body, code)).toBe(remedy);
});

it('writes the bits of floats in packed data', () => {
  expectFixed(
    'DeclData { 1; 2;0;6;0;; 3; 1.0,0.5,-1.0; }',
    'DeclData { 1; 2;0;6;0;; 3; 1065353216,1056964608,3212836864; }',
  );
});

it('writes the float that bits stand for', () => {
  expectFixed('Vector { 1065353216; -1090519040; 0.0; }', 'Vector { 1.0; -0.5; 0.0; }');
});

it('keeps a line break between NULs', async () => {
  const text = unmarked('Frame A { // x\0\n\0}');
  const { edits } = await fixInBulk(readText(text), { find: everyDiagnosticOf });
  expect(editText(text, edits)).toBe(unmarked('Frame A { // x\n}'));
});

describe('a template with a standard name', () => {
  it("is the file's own if it has another GUID and other members", () => {
    expectSound(`template Animation { ${GUID} STRING clip; DWORD first; } Animation { "walk"; 3; }`);
    expectSound(`template MESH { ${GUID} STRING path; } MESH { "a"; }`);
  });

  it.each([
    `${GUID} DWORD rate;`,
    `${GUID} FLOAT AnimTicksPerSecond;`,
    '<9e415a43-7ba6-4a73-8743-b73d47e88476> FLOAT rate;',
  ])('is the standard one as %s', (body) => {
    const { objects } = readText(unmarked(`template AnimTicksPerSecond { ${body} } AnimTicksPerSecond { 0; }`)).tree;
    expect(objects[0].piece.standard).toBe('AnimTicksPerSecond');
  });
});

describe('the range of a type', () => {
  const custom = (values: string): string => `template T { ${GUID} WORD w; FLOAT f; DWORD d; } T { ${values} }`;

  it.each([custom('«70000»; 0.0; 0;'), custom('0; «-1.0e99»; 0;'), keyed('2; 1; «4294967296»;3;0.0,0.0,0.0;;;')])(
    'is passed in %s',
    (body) => void expectReported(body, 'number-out-of-range'),
  );

  it('takes in all that its bits can hold', () => {
    expectSound(custom('65535; 3.402823e38; 4294967295;'));
    expectSound(custom('-1; 70000.0; -1;'));
  });
});
