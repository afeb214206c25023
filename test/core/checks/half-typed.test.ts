// Rows of values that are being typed, which are easily blamed on another line.
import { expect, it } from 'vitest';
import { diagnosticsOf, expectFixed, expectReported, keyed, unmarked } from './marked';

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

it.each(['«0»,1,2;,\n3;1,2,3;;', '3;1,2,3;,\n«0»,1,2;;'])(
  'does not take the face without a count in %j for two',
  (faces) => {
    expectReported(`Mesh {\n4;\n${rows(3, '1.0;2.0;3.0;')}1.0;2.0;3.0;;\n2;\n${faces}\n}`, 'count-mismatch');
  },
);

it('reads lines that are passed over as alike as it reads others', () => {
  const messagesOf = (lines: string) =>
    diagnosticsOf(`Mesh {\n5;\n${lines}0.5;;\n1;\n3;0,1,2;;\n}`).map(({ message }) => message);
  const line = '1.0;1.0;,1.0;1.0;,1.0;1.0;';
  const unlike = `${line},\n${line};,\n`;
  expect(messagesOf(rows(4, line))).toEqual(messagesOf(unlike.repeat(2)));
});

it('does not take a key with too many whole numbers for several keys', () => {
  const found = diagnosticsOf(keyed('0; 2; 0;4;1,0,0,0,0,0,0,0;;,', '9;4;1.0,0.0,0.0,0.0;;;'));
  expect(found).toMatchObject([{ code: 'key-value-count', message: expect.stringContaining('8 values follow') }]);
});

it.each([
  ['1.0;2.0;3.0;', '1.0;2.0;', 'size-mismatch'],
  ['1.0;2.0;3.0;', '1.0;2.0;;', 'size-mismatch'],
  ['1.0;2.0;3.0;', '1.0;2.0;3.0;4.0;', 'size-mismatch'],
  ['3;0,1,2;', '3;0,1;', 'count-mismatch'],
  ['3;0,1,2;', '3;0,1,2,3;', 'count-mismatch'],
  ['0.5;0.5;', '0.5;', 'size-mismatch'],
])('blames the rows, and no count, where several cursors have turned %s into %s', (sound, broken, code) => {
  for (const cursors of [2, 3, 4, 5, 6, 30]) {
    const list = (row: string) =>
      `60;\n${rows(10, row)}${rows(cursors, row === sound ? broken : row)}${rows(49 - cursors, row)}${row};\n`;
    const model = `Mesh {\n${list('1.0;2.0;3.0;')}${list('3;0,1,2;')}MeshTextureCoords {\n${list('0.5;0.5;')}}\n}`;
    const start = unmarked(model).indexOf(`\n${broken},`) + 1;
    expect(diagnosticsOf(model)).toMatchObject([{ code, start, more: cursors - 1 }]);
  }
});

it.each([
  ['0 (rotation)', '0', '4;1.0,0.0,0.0,0.0'],
  ['1 (scale) or 2 (translation)', '1', '3;1.0,1.0,1.0'],
  ['2 (translation) or 1 (scale)', '2', '3;0.0,5.0,0.0'],
])('names %s for a keyType that is missing', (advice, type, values) => {
  const keys = [`0;${values};;,`, `800;${values};;;`];
  const { message } = expectReported(keyed('«2»;', ...keys), 'size-mismatch');
  expect(message).toBe(`keyType is missing. Write ${advice} before the count of keys.`);
  for (const rest of [[], [';']]) expectFixed(keyed(...rest, '2;', ...keys), keyed(`${type};`, '2;', ...keys));
});

it('names no keyType for keys that suit none', () => {
  const [{ message }] = diagnosticsOf(keyed('2;', '0;2;1.0,1.0;;,', '800;2;1.0,1.0;;;'));
  expect(message).toContain('keyType takes 1 value, but none is written.');
});

it('does not take keys without a keyType for a second block of rotations', () => {
  const rotations = '0; 1; 0;4;1.0,0.0,0.0,0.0;;; }';
  expectReported(
    keyed(rotations, 'AnimationKey {', '«2»;', '0;3;0.0,5.0,0.0;;,', '800;3;0.0,5.0,0.0;;;'),
    'size-mismatch',
  );
});
