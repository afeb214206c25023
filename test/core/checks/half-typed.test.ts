// Everyday slips in typing, which are easily blamed on another line or another cause.
import { expect, it } from 'vitest';
import {
  diagnosticsOf,
  expectFixed,
  expectReported,
  expectSound,
  IDENTITY,
  keyed,
  MATERIAL,
  TRIANGLE,
  unmarked,
} from './marked';

const rows = (count: number, row: string) => Array<string>(count).fill(`${row},\n`).join('');

it.each(['0.5', '0.5;', '0.5;0.5;', '0.5;0.5;;,'])('marks the new vertex %s on its own line', (typed) => {
  const vertices = `${rows(20, '1.0;2.0;3.0;')}${typed}\n${rows(19, '1.0;2.0;3.0;')}1.0;2.0;3.0;;`;
  const model = `Mesh {\n40;\n${vertices}\n1;\n3;0,1,2;;\n}`;
  const [count, row, ...others] = diagnosticsOf(model);
  expect(count.message).toContain('nVertices says 40, but 41 vertices follow.');
  expect([row.code, row.start]).toEqual(['size-mismatch', unmarked(model).indexOf('0.5')]);
  expect(others).toEqual([]);
});

it('marks a new UV pair on its own line', () => {
  const model = `MeshTextureCoords Uv {\n«40»;\n${rows(20, '1.0;2.0;')}«0.5»;\n${rows(19, '1.0;2.0;')}1.0;2.0;;\n}`;
  expectReported(model, 'count-mismatch', 'size-mismatch');
});

it.each(['', ';\n'])("misses a material's power when %j is left of its line", (rest) => {
  const model = `Material Red {\n1.0;0.0;0.0;1.0;;\n${rest}«0.2»;0.2;0.2;;\n0.0;0.0;0.0;;\n}`;
  expect(expectReported(model, 'size-mismatch').message).toContain('power takes 1 value, but none is written.');
});

it.each(['Frame«\u3000»Arm { }', 'Frame Arm«\u3000»{ }'])('finds the full-width space in %s', (model) => {
  expectReported(model, 'text-unexpected');
  expectFixed(model, 'Frame Arm { }');
});

it('leaves a full-width space within a name to the rule on names', () => {
  expectFixed('Frame Left\u3000Arm { }', 'Frame Left_Arm { }');
});

it.each([
  ['右腕', 'u53F3u8155'],
  ['ボーン.L', 'u30DCu30FCu30F3_L'],
  ['Tête１', 'Tete1'],
])('renames %s to %s', (name, valid) => {
  expectFixed(`Frame ${name} { }`, `Frame ${valid} { }`);
});

it('offers no other bone for a frame whose type is misspelt', () => {
  const model = `Frame Neck { Fram Head { } }
Mesh { 1; 0.0;0.0;0.0;; 1; 3;0,0,0;; XSkinMeshHeader { 1; 1; 1; } SkinWeights { "Head"; 1; 0; 1.0; ${IDENTITY} } }`;
  const unknown = diagnosticsOf(model).find(({ code }) => code === 'bone-unknown');
  expect(unknown?.message).toContain('That is the name of an object of type Fram.');
  expect(unknown?.fixes).toBeUndefined();
});

it.each(['“a.png”', '”a.png”', '＂a.png＂'])('makes the quotes of %s plain', (name) => {
  const model = (written: string) => `Material Red { ${MATERIAL} TextureFilename { ${written}; } }`;
  expect(expectReported(model(`«${name}»`), 'value-type').message).toContain('these quotes are not plain ones');
  expectFixed(model(name), model('"a.png"'));
});

it.each([
  ['1.5e', 'number-malformed'],
  ['1.5e-2x', 'number-malformed'],
  ['1.5e999', 'number-malformed'],
  ['1.5e39', 'number-out-of-range'],
] as const)('takes %s for no usable float', (word, code) => {
  expectReported(`Material Red { ${MATERIAL.replace('0.0', `«${word}»`)} }`, code);
});

it('marks a new vertex straight under the count, and does not take the count for a part of it', () => {
  const model = `Mesh {\n«20»;\n«0.5;0.5»;\n${rows(19, '1.0;2.0;3.0;')}1.0;2.0;3.0;;\n1;\n3;0,1,2;;\n}`;
  expectReported(model, 'count-mismatch', 'size-mismatch');
});

const matrix = (...lines: string[]) => `Frame Arm { FrameTransformMatrix {\n${lines.join(',\n')};;\n} }`;
const ROW = '1.0,0.0,0.0,0.0';

it.each(['1.0', '1.0,0.0,0.0', `${ROW},0.0`])('marks the line %s of a matrix', (odd) => {
  expectReported(matrix(`«${odd}»`, ROW, ROW, ROW), 'size-mismatch');
  expectReported(matrix(ROW, ROW, `«${odd}»`, ROW), 'size-mismatch');
  expectReported(matrix(ROW, ROW, ROW, `«${odd}»`), 'size-mismatch');
});

it('marks all of a matrix in which no one line is at fault', () => {
  expectReported(matrix(`«${ROW}`, ROW, `${ROW}»`), 'size-mismatch');
  expectReported(matrix(`«${ROW}`, '1.0', '1.0', `${ROW}»`), 'size-mismatch');
});

it.each([
  ['Frame', 'Arm', `FrameTransformMatrix { ${IDENTITY} }`],
  ['Mesh', 'Body', `${TRIANGLE} MeshTextureCoords { 3; 0.0;0.0;, 0.0;1.0;, 1.0;0.0;; }`],
  ['Material', 'Skin', `${MATERIAL} TextureFilename { "a.png"; }`],
])('finds the lost space in %s%s', (type, name, body) => {
  const model = `«${type}${name}» { ${body} }`;
  expect(expectReported(model, 'template-misspelt').message).toContain(`Did you mean ${type} ${name}?`);
  expectFixed(model, `${type} ${name} { ${body} }`);
});

it('tells the lost space of a set from that of an Animation', () => {
  const fixOf = (model: string) => diagnosticsOf(model).find(({ code }) => code === 'template-misspelt')?.fixes?.[0];
  const sound = keyed('2; 1; 0;3;0.0,0.0,0.0;;;');
  expect(fixOf(sound.replace('Set Wave', 'SetWave'))?.title).toBe('Change to AnimationSet Wave');
  expect(fixOf(sound.replace('Animation {', 'AnimationSettle {'))?.title).toBe('Change to Animation Settle');
});

it.each(['FrameCamera { 1.0; }', 'FrameMeshName { "a"; }', 'FrameGroup Arms { Frame Arm { } }'])(
  "takes %s for an exporter's own",
  expectSound,
);

it.each([
  ['Frame Arm', 'Frame «"Arm"»'],
  ['{ Arm }', '{ «"Arm"» }'],
])('reports the quotes around the name in %s, and nothing else', (plain, inQuotes) => {
  const sound = keyed('2; 1; 0;3;0.0,0.0,0.0;;;');
  const model = sound.replace(plain, inQuotes);
  expect(expectReported(model, 'text-unexpected').message).toContain('A name is written without quotes.');
  expectFixed(model, sound);
});

it('only offers to remove the quotes from a name that is invalid without them', () => {
  expect(expectReported('Frame «"Left Arm"»\n{ }', 'text-unexpected').fixes?.[0].isSafe).toBe(false);
});

it('takes a string for no name where the brace before it is missing', () => {
  expectReported(`Material Red { ${MATERIAL} «TextureFilename» "a.png"; } }`, 'brace-missing');
});
