import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkDocument } from '../../../core/checks/check';
import { readText } from '../../../core/format/document';
import { editText } from '../../../core/format/span';
import { format, type FormatOptions } from '../../../core/formatting/format';
import { edits, modelsIn, textsOf } from '../../fuzz/arbitraries';
import { HEADER } from '../../models';

function formatted(text: string, options?: FormatOptions) {
  const result = format(readText(text), options);
  if ('refusal' in result) throw new Error(result.refusal);
  return editText(text, result.edits);
}

const body = (text: string, options?: FormatOptions) => formatted(HEADER + text, options).slice(HEADER.length);

it('gives each member, vertex, face and matrix row a line', () => {
  const matrix = 'FrameTransformMatrix{1.,0.,0.,0.,0.,1.,0.,0.,0.,0.,1.,0.,0.,0.,0.,1.;;}';
  expect(body(`Frame   A\n{${matrix}Mesh{2;0.0;1e0;+2.50;,1.0;1.0;1.0 ; ;1;3;0,1,1;;}}`)).toBe(`Frame A {
  FrameTransformMatrix {
    1.,0.,0.,0.,
    0.,1.,0.,0.,
    0.,0.,1.,0.,
    0.,0.,0.,1.;;
  }
  Mesh {
    2;
    0.0;1e0;+2.50;,
    1.0;1.0;1.0;;
    1;
    3;0,1,1;;
  }
}
`);
});

it('gives each key a line, and spaces references', () => {
  expect(
    body('Animation{{Arm}AnimationKey{2;2;0;3;0.0,   0.0, 0.0;;,9;3;1.0,0.0,0.0;;;}}', { indentation: '\t' }),
  ).toBe(
    'Animation {\n\t{ Arm }\n\tAnimationKey {\n\t\t2;\n\t\t2;\n\t\t0;3;0.0, 0.0, 0.0;;,\n\t\t9;3;1.0,0.0,0.0;;;\n\t}\n}\n',
  );
});

it('keeps the space that stands for a sign at the start of a row', () => {
  const mesh = (indent: string) =>
    ['Mesh {', '2;', ' 1.0;-1.0; 0.0;,', '-1.0; 1.0; 0.0;;', '0;'].join(`\n${indent}`) + '\n}\n';
  expect(body(mesh('      '), { indentation: '\t' })).toBe(mesh('\t'));
  expect(body(mesh(' '))).toBe(mesh(' '));
});

it('lays out declarations', () => {
  expect(body('template  T{<3D82AB44-62DA-11CF-AB39-0020AF71E433>DWORD   n ;array FLOAT f[n];[...]}')).toBe(
    'template T {\n  <3D82AB44-62DA-11CF-AB39-0020AF71E433>\n  DWORD n;\n  array FLOAT f[n];\n  [...]\n}\n',
  );
});

it('keeps comments where they are, and one blank line', () => {
  expect(body('\n\n\n# top  \nFrame A {//a { b\n\n\n// inner\n  Frame B { }   // after\n\n\n   // last\n\n}')).toBe(
    '\n# top\nFrame A { //a { b\n\n  // inner\n  Frame B { } // after\n\n  // last\n}\n',
  );
});

it.each([
  'AnimTicksPerSecond { 30; }\n',
  'MeshMaterialList {\n  1;\n  4;\n  0,0,\n  0,0;\n}\n',
  'Frame Left  Arm {\n    Frame B { }\n}\n',
  'TextureFilename { "a  // b.png"; }\n',
  'Vector {\n  1.#QNAN0;\n  0.0;\n  0.0;\n}\n',
  'Frame A { }\n\x1a',
])('leaves %j as it is', (text) => {
  expect(body(text)).toBe(text);
});

it('only indents an object whose counts are wrong', () => {
  expect(body('AnimationKey {\n2; 3;\n0;3;0.0,0.0,0.0;;, 1;3;1.0,0.0,0.0;;;\n}')).toBe(
    'AnimationKey {\n  2; 3;\n  0;3;0.0,0.0,0.0;;, 1;3;1.0,0.0,0.0;;;\n}\n',
  );
});

it('writes the line ends of the first line', () => {
  expect(formatted('xof 0303txt 0032\r\nFrame A {\nFrame B {}}')).toBe(
    'xof 0303txt 0032\r\nFrame A {\r\n  Frame B { }\r\n}\r\n',
  );
});

it('changes nothing outside a range', () => {
  const text = 'Frame A {\nFrame B {Frame C {}}\nFrame D {}\n}';
  const span = { start: HEADER.length + text.indexOf('Frame B'), end: HEADER.length + text.indexOf('\nFrame D') };
  expect(body(text, { span })).toBe('Frame A {\n  Frame B {\n    Frame C { }\n  }\nFrame D {}\n}');
});

it('refuses where the structure is a guess', () => {
  expect(() => body('Frame A {\n')).toThrow('Line 2 has to be mended first. "Frame A" is never closed.');
});

describe('of any model, sound or damaged', () => {
  const texts = textsOf(modelsIn(['test/fixtures/cases', 'samples'])).filter(({ length }) => length < 10_000);
  const respaced = fc
    .tuple(
      fc.constantFrom(...texts),
      fc.array(fc.constantFrom('', ' ', '\t ', '\n', '\r\n\n\n', ' // c\n'), { minLength: 1 }),
    )
    .map(([text, spaces]) => text.replace(/(?<=[;,{}])[ \t]*/g, (_, at) => spaces[at % spaces.length]));
  const damaged = fc
    .tuple(fc.constantFrom(...texts), edits)
    .map(([text, edit]) => editText(text, edit(text).slice(0, 1)));

  function check(property: (before: string, after: string) => void) {
    let formattedCount = 0;
    const run = (text: string) => {
      if ('refusal' in format(readText(text))) return;
      formattedCount++;
      property(text, formatted(text));
    };
    fc.assert(fc.property(fc.oneof(respaced, damaged), run), { seed: 6, numRuns: 400 });
    expect(formattedCount).toBeGreaterThan(150);
  }

  it('is idempotent', () => {
    check((_, after) => expect(formatted(after)).toBe(after));
  });

  it('changes only white space', () => {
    check((before, after) => expect(after.replace(/[ \t\r\n]/g, '')).toBe(before.replace(/[ \t\r\n]/g, '')));
  });

  it('changes no name, value or nesting, and adds no finding', () => {
    const meaningOf = (text: string) =>
      readText(text).tree.objects.map(({ piece, parent, children }) => [
        [piece.type, piece.name, piece.guid, parent?.piece.name, ...children.map((child) => child.piece.name)],
        [...piece.values.numbers, ...piece.values.strings],
      ]);
    const codesOf = (text: string) => checkDocument(readText(text)).map(({ code }) => code);
    check((before, after) => {
      expect(meaningOf(after)).toEqual(meaningOf(before));
      expect(codesOf(before)).toEqual(expect.arrayContaining(codesOf(after)));
    });
  });
});
