// Slips in the type and the name of an object.
import { expect, it } from 'vitest';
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

it.each(['Frame«\u3000»Arm { }', 'Frame Arm«\u3000»{ }'])('finds the full-width space in %s', (model) => {
  expectReported(model, 'text-unexpected');
  expectFixed(model, 'Frame Arm { }');
});

it('leaves a full-width space within a name to the rule on names', () => {
  expectFixed('Frame Left\u3000Arm { }', 'Frame Left_Arm { }');
});

it.each(['\u3000', '\u00a0'])('keeps a reference with %j in its name bound to its frame', (space) => {
  const model = (name: string) => keyed('2;', '1;', '0;3;0.0,0.0,0.0;;;').replaceAll('Arm', name);
  expect(diagnosticsOf(model(`Left${space}Arm`)).map(({ code }) => code)).toEqual(['name-invalid']);
  expectFixed(model(`Left${space}Arm`), model('Left_Arm'));
});

it.each([
  ['{ Arm /* old */ L }', false],
  ['{ Arm /* old */ }', true],
])('reports the comment in the reference %s, and changes it in bulk: %s', (reference, isSafe) => {
  const found = diagnosticsOf(`Frame Arm { } Frame Body { ${reference} }`);
  expect(found.find(({ code }) => code === 'comment-block')?.fixes).toMatchObject([{ isSafe }]);
});

it.each(['Material #25', 'a/*', 'a;b'])('leaves the quotes around %s, which would fall apart without them', (name) => {
  expect(expectReported(`Material «"${name}"» { ${MATERIAL} }`, 'text-unexpected').fixes).toEqual([]);
});

it.each(['1.0', '-1.0', '.5'])('finds a doubled brace before the single value %s', (value) => {
  const model = `template P { ${GUID} FLOAT a; } P {«{» ${value}; }`;
  expect(expectReported(model, 'text-unexpected').message).toContain('This { is one too many.');
});

it('does not offer to remove the brace of an object that has lost its type', () => {
  expect(expectReported(`Material Red { ${MATERIAL} «{» "a.png"; } }`, 'text-unexpected').fixes).toEqual([]);
});

it.each([
  ['右腕', 'u53F3u8155'],
  ['ボーン.L', 'u30DCu30FCu30F3_L'],
  ['Tête１', 'Tete1'],
  ["'Arm'", 'Arm'],
  ['“Arm”', 'Arm'],
  ['йи', 'u0439u0438'],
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

it('takes a string for no name where the brace before it is missing', () => {
  expectReported(`Material Red { ${MATERIAL} «TextureFilename» "a.png"; } }`, 'brace-missing');
});

it('only offers to remove quotes, as they may be those of a value', () => {
  expect(diagnosticsOf(`Material Red { ${MATERIAL} { "skin" } }`).flatMap(({ fixes }) => fixes ?? [])).toMatchObject([
    { title: 'Remove the quotes', isSafe: false },
  ]);
});

it('takes quotes that touch the type for no name, as the two would be joined without them', () => {
  expect(diagnosticsOf('Frame"Arm"{ }').map(({ message }) => message)).not.toContainEqual(
    expect.stringContaining('quotes'),
  );
});

it('reports a false space and quotes in one heading apart', () => {
  expectReported('Frame«\u3000»«"Arm"» { }', 'text-unexpected', 'text-unexpected');
});

it.each([
  ['Frame\u3000Arm.L { } Frame { { Arm.L } }', 'Frame\u3000Arm_L { } Frame { { Arm_L } }'],
  ['Frame "Arm.L" { } Frame { { Arm.L } }', 'Frame Arm_L { } Frame { { Arm_L } }'],
  ['Frame Arm.L { } Frame { { "Arm.L" } }', 'Frame Arm_L { } Frame { { Arm_L } }'],
])('renames the places with another fault too, in %s', (model, renamed) => {
  const edits =
    diagnosticsOf(model)
      .find(({ code }) => code === 'name-invalid')
      ?.fixes?.[0].edits() ?? [];
  expect(editText(unmarked(model), edits)).toBe(unmarked(renamed));
});

it.each([
  ['Frame «/*» x */ Mesh { }', false],
  ['Frame Arm «/*» x */ { }', true],
])('changes the comment in %s in bulk: %s', (model, isSafe) => {
  expect(expectReported(model, 'comment-block').fixes?.[0].isSafe).toBe(isSafe);
});

it("offers the frame around an exporter's own object that is animated", () => {
  const model = keyed('2; 1; 0;3;0.0,0.0,0.0;;;')
    .replace('Arm {}', 'Arm { CameraInfo Lens { 1.0; } }')
    .replace('{ Arm }', '{ «Lens» }');
  expect(expectReported(model, 'target-unknown').fixes?.[0].title).toBe('Change to "Arm"');
});

it.each([
  [`Material Red {«{»\n${MATERIAL}\n}`, 'This { is one too many.'],
  [`Frame Arm { FrameTransformMatrix { «{» ${IDENTITY} } }`, 'This { is one too many.'],
  [`Frame Arm { FrameTransformMatrix {\n«{»\n${IDENTITY} } }`, 'This { is one too many.'],
  ['AnimTicksPerSecond {«{» 30; }', 'This { is one too many.'],
  [`Frame Arm {«{»\n  FrameTransformMatrix { ${IDENTITY} }\n}`, 'This { opens an object'],
])('reports the doubled brace in %j alone, and removes it', (model, message) => {
  expect(expectReported(model, 'text-unexpected').message).toContain(message);
  expectFixed(model, model.replace('«{»', ''));
});
