import { describe, expect, it } from 'vitest';
import { readText } from '../../../core/format/document';
import { numberOf, numbersOf, stringOf } from '../../../core/format/members';
import { objectPathAt } from '../../../core/format/object-path';
import { ValuePlaces } from '../../../core/format/value-places';
import { describePath, pathTo } from '../../../core/format/values/path';
import { HEADER, numbersIn, objectOf, outline, problems, read } from './inspect';

describe('the header', () => {
  it.each([
    ['xof 0302txt 0064Frame A {}', []],
    ['\uFEFFxof 0303txt 0032\nFrame A {}', []],
    ['xof 0400txt 0032\nFrame A {}', ['header-version@0']],
    ['xof 0303 txt 0032\nFrame A {}', ['header-invalid@0']],
    ['xof 0303bin 0032\nFrame A { } // typed by hand', ['header-invalid@0']],
    ['Frame A {}', ['header-invalid@0']],
  ])('is at most one fault in %j', (text, expected) => {
    const document = readText(text);
    expect([problems(document), outline(document)]).toEqual([expected, 'Frame A']);
  });

  it('is the only fault of binary data that an editor opened as text', () => {
    expect(problems(readText('xof 0303bin 0032\x01\0\x05\0\0\0Frame\n\0"}}{'))).toEqual(['header-invalid@0']);
  });
});

describe('values', () => {
  const floats = (text: string) => read(`EffectFloats { 1; ${text}; }`);

  it.each(['5.', '-.5', '.5', '+5.0', '1.5e-2', '1.5E+002', '1e2', '0.1', '-123456.789012', '0.12345678901234567890'])(
    'reads %s exactly',
    (text) => {
      expect([problems(floats(text)), numbersIn(floats(text), 'EffectFloats')]).toEqual([[], [1, Number(text)]]);
    },
  );

  it.each(['5.0f', 'nan', '1.#QNAN0', '-1.#IND00', '0x10', '1.2.3', '1e999', '-'])(
    'takes %s for one bad number',
    (text) => {
      const piece = objectOf(floats(text), 'EffectFloats');
      const places = new ValuePlaces(piece);
      expect([problems(floats(text)), [...piece.values.numbers]]).toEqual([['mistype@1'], [1, 0]]);
      expect(places.text(places.span(1))).toBe(text);
    },
  );

  it('notes an integer in a FLOAT slot, unless it is 0', () => {
    expect(objectOf(read('Vector { 0; 1; 2.0; }'), 'Vector').values.mistypes).toMatchObject([{ index: 1 }]);
  });

  it.each([
    'MeshMaterialList { 1; 2; 0,0;; }',
    'MeshMaterialList{1,2,0,0}',
    'MeshMaterialList { 1 2 0 0 }',
    'MeshMaterialList { ; 1;;;; 2 # c\n ; 0,,0,; };',
    'meshmateriallist { <F6F23F42-7686-11cf-8F52-0040333594A3> 1; 2; 0,0; }',
  ])('pays no heed to the separators in %j', (text) => {
    const document = read(text);
    expect([problems(document), [...document.tree.objects[0].piece.values.numbers]]).toEqual([[], [1, 2, 0, 0]]);
  });

  it.each(['', ';', '; ;'])('reads empty arrays written as %j', (empty) => {
    const document = read(`SkinWeights { "A"; 0; ${empty} ${'2.0,'.repeat(15)}2.0;; }`);
    expect([problems(document), numbersOf(objectOf(document, 'SkinWeights'), 'matrixOffset').length]).toEqual([[], 16]);
  });

  it.each([
    [String.raw`"tex\\a.png";`, String.raw`tex\a.png`],
    [String.raw`"tex\new.png";`, String.raw`tex\new.png`],
    [String.raw`"dir\";`, 'dir\\'],
    [String.raw`"a\"b";`, 'a"b'],
    ['"a;b // {c} #";', 'a;b // {c} #'],
    ['"a\nb";', 'a\nb'],
  ])('reads the string %s', (written, meant) => {
    const document = read(`TextureFilename { ${written} }`);
    expect([problems(document), stringOf(objectOf(document, 'TextureFilename'), 'filename')]).toEqual([[], meant]);
  });

  it('names the way to a value', () => {
    const { template, values } = objectOf(read('AnimationKey { 2; 2; 0;1;1.0;;, 5;2;1.0,2.0;;; }'), 'AnimationKey');
    expect(describePath(pathTo(template!, values, 8))).toBe('keys[1].tfkeys.values[1]');
  });
});

describe('names', () => {
  it.each(['arm-L.001(2)', '3rd', 'Bip01 L Hand', 'Mesh', 'a:b$c', '右腕'])('reads %s', (name) => {
    const document = read(`Frame ${name} {}\nAnimation { { ${name} } {${name}} }`);
    expect([problems(document), outline(document)]).toEqual([[], `Frame ${name}, Animation({${name}}, {${name}})`]);
  });

  it('reads references by GUID', () => {
    const guid = '3D82AB44-62DA-11CF-AB39-0020AF71E433';
    const [{ children }] = read(`Frame { { <${guid.toLowerCase()}> } { M <${guid}> } }`).tree.objects;
    expect(children.map(({ piece }) => [piece.name, piece.guid])).toEqual([
      ['', guid],
      ['M', guid],
    ]);
  });
});

describe("a file's own templates", () => {
  it('reads nested, counted and many-dimensional arrays', () => {
    const document = read(`
      template Cell { <00000000-0000-0000-0000-000000000001> WORD id; STRING label; }
      template Grid { DWORD rows; array Cell cells[ rows ][2]; FLOAT; [Mesh <3D82AB44-62DA-11CF-AB39-0020AF71E433>, Cell] }
      Grid { 1; 7;"a";, 8;"b";; 0.5; }`);
    const grid = objectOf(document, 'Grid');
    expect([problems(document), grid.values.memberStarts, grid.values.strings]).toEqual([[], [0, 1, 5, 6], ['a', 'b']]);
  });

  it('lets them replace a standard one, whose members are then found by position', () => {
    const document = read('template AnimTicksPerSecond { DWORD rate; DWORD more; }\nAnimTicksPerSecond { 30; 1; }');
    expect([problems(document), numberOf(objectOf(document, 'AnimTicksPerSecond'), 'AnimTicksPerSecond')]).toEqual([
      [],
      30,
    ]);
  });

  it('falls back on the standard one where an exporter declares one thing and writes another', () => {
    const declaration = 'template MeshFaceWraps { DWORD nFaceWrapValues; Boolean2d faceWrapValues; }';
    expect(problems(read(`${declaration} MeshFaceWraps { 2; 0;0;, 1;1;; }`))).toEqual([]);
  });

  it('keeps the objects of unknown templates, with their children', () => {
    const document = read('Extra e { 1; "a"; Frame A {} }');
    expect([problems(document), outline(document)]).toEqual([[], 'Extra e(Frame A)']);
  });

  it.each([
    'Missing m;',
    'array DWORD a[later]; DWORD later;',
    'FLOAT f; array DWORD a[f];',
    'DWORD a b c;',
    'array DWORD a[2;',
    'array DWORD a[99999][99999];',
    'DWORD a;'.repeat(257),
  ])('gives one fault for broken members (%#)', (members) => {
    const document = read(`template T {\n${members}\n}\nT { 1; }`);
    expect([problems(document), outline(document)]).toEqual([['template-invalid@2'], 'T']);
  });
});

describe('recovery', () => {
  const LINES = [
    'Frame A {',
    '  Frame B {',
    '    Mesh {',
    '      0; 0;',
    '    }',
    '  }',
    '  Frame C {',
    '  }',
    '}',
    'AnimationSet S {',
    '  Animation {',
    '    { B }',
    '  }',
    '}',
  ];
  const OUTLINE = 'Frame A(Frame B(Mesh), Frame C), AnimationSet S(Animation({B}))';

  it.each([
    [5, 3],
    [6, 2],
    [8, 7],
    [9, 1],
    [13, 11],
    [14, 10],
  ])('blames the loss of the } on line %i on the object of line %i', (line, opening) => {
    const document = read(LINES.with(line - 1, '').join('\n'));
    expect([problems(document), outline(document)]).toEqual([[`brace-missing@${opening}`], OUTLINE]);
  });

  it.each([1, 2, 3, 7, 10, 11])('survives the loss of the { on line %i', (line) => {
    const document = read(LINES.with(line - 1, LINES[line - 1].replace('{', '')).join('\n'));
    expect([problems(document), outline(document)]).toEqual([[`brace-missing@${line}`], OUTLINE]);
  });

  it.each([5, 6, 9, 13, 14])('finds the } that repeats line %i', (line) => {
    const document = read(LINES.toSpliced(line, 0, LINES[line - 1]).join('\n'));
    expect(problems(document)).toEqual([`brace-extra@${line + 1}`]);
  });

  it.each([5, 6, 9, 13, 14])('finds the } that is typed twice on line %i', (line) => {
    const document = read(LINES.with(line - 1, `${LINES[line - 1]}}`).join('\n'));
    expect(problems(document)).toEqual([`brace-extra@${line}`]);
  });

  it.each([1, 2, 10, 11])('finds the } that is typed after the { of line %i', (line) => {
    const document = read(LINES.with(line - 1, `${LINES[line - 1]}}`).join('\n'));
    expect(problems(document)).toEqual([`brace-extra@${line}`]);
  });

  it('finds the } that is typed after a reference', () => {
    const set = 'AnimationSet {\n  Animation {\n    { B }}\n    AnimationOptions { 1; 0; }\n  }\n}';
    expect(problems(read(set))).toEqual(['brace-extra@3']);
  });

  it('blames no object for a { that is typed at the end of a line', () => {
    const document = read(LINES.with(5, `${LINES[5]}{`).join('\n'));
    expect(problems(document)).toEqual(['text-unexpected@6']);
  });

  it('nests the objects after a surplus } as loaders do, unless that puts them in strange places', () => {
    expect(outline(read('Frame A {\n  Frame B {\n  }\n  }\n  Frame C {\n  }\n}'))).toBe('Frame A(Frame B), Frame C');
    const set = 'AnimationSet {\n  Animation {\n  }\n  }\n  Animation {\n  }\n}';
    expect(outline(read(set))).toBe('AnimationSet(Animation, Animation)');
  });

  it('finds a missing } without indentation, by what objects may hold', () => {
    const document = read(LINES.with(4, '').join('\n').replace(/^ +/gm, ''));
    expect([problems(document).length, outline(document)]).toEqual([1, expect.stringMatching(/\), AnimationSet S/)]);
  });

  it.each([
    ['a file that is cut short', 'Frame A {\nFrame B {', 'brace-missing@2', 'Frame A(Frame B)'],
    [
      'an open reference',
      'Animation {\n{ A\nAnimationOptions { 1; 0; } }',
      'brace-missing@2',
      'Animation({A}, AnimationOptions)',
    ],
    ['an open template', 'template T { DWORD a;\nFrame A {}', 'brace-missing@1', 'Frame A'],
    [
      'an open string',
      'TextureFilename { "a.png;\n}\nEffectString { "b"; }',
      'string-unclosed@1',
      'TextureFilename, EffectString',
    ],
    ['values after a child', 'Frame A { Frame B {}\n1; 2; }', 'text-unexpected@2', 'Frame A(Frame B)'],
    ['a block comment', '/* Frame X {\n*/ Frame A {}', 'comment-block@1', 'Frame A'],
    ['a Japanese space', 'Frame A {\n\u3000\u3000Frame B {} }', 'text-unexpected@2', 'Frame A(Frame B)'],
    ['a space after a misread name', 'Animation { {\uFFFD}\u3000\n}', 'text-unexpected@1', 'Animation({\uFFFD})'],
    ['a no-break space', 'Coords2d { 1.0;\u00a02.0; }', 'text-unexpected@1', 'Coords2d'],
  ])('gives one fault for %s', (_, text, problem, nesting) => {
    expect([problems(read(text)), outline(read(text))]).toEqual([[problem], nesting]);
  });
});

describe('lines', () => {
  it.each(['\n', '\r\n', '\r'])('end with %j', (lineEnd) => {
    const text = ['xof 0303txt 0032', '// Frame X {', 'Frame A {', '', '  }', ''].join(lineEnd);
    const document = readText(text);
    const brace = text.indexOf('}');
    expect(outline(document)).toBe('Frame A');
    expect(document.lines.positionAt(brace)).toEqual({ line: 4, character: 2 });
    expect(document.lines.offsetAt({ line: 4, character: 2 })).toBe(brace);
    expect(document.lines.offsetAt({ line: 4, character: 99 })).toBe(brace + 1);
    expect(document.lines.offsetAt({ line: 99, character: 0 })).toBe(text.length);
  });
});

describe('objectPathAt', () => {
  const BODY = 'AnimationSet Walk { Animation { {A} } Animation { {B} AnimationKey { 0; 0; } } } template T {}';
  const pathAt = (word: string) => objectPathAt(read(BODY), HEADER.length + BODY.indexOf(word));

  it('numbers siblings only where their titles are alike', () => {
    expect(pathAt('0;')).toBe('AnimationSet Walk > Animation #2 > AnimationKey');
    expect(pathAt('{A}')).toBe('AnimationSet Walk > Animation #1');
    expect(pathAt('} template')).toBe('AnimationSet Walk');
    expect(pathAt('template')).toBe('');
  });

  it('shortens a deep path', () => {
    const document = read('Frame {'.repeat(100));
    expect(objectPathAt(document, Infinity)).toBe(`${'Frame > '.repeat(6)}…${' > Frame'.repeat(6)}`);
  });
});
