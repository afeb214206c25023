import { describe, expect, it } from 'vitest';
import { readBytes } from '../../../../core/format/bytes';
import { convertBytes } from '../../../../core/format/write/convert';
import { bytesAfterEditing, textForEditing } from '../../../../core/format/write/editing';
import { HEADER } from '../inspect';
import { binaryFile, CLOSE, floats, integers, name, OPEN, string } from '../write-binary';

const latin1 = (text: string) => Buffer.from(text, 'latin1');
const file = (body: string) => latin1(HEADER + body);
const object = (type: string, ...values: Buffer[]) => binaryFile([name(type), OPEN, ...values, CLOSE]);

/** The body as text, with a character for each byte, and all the notes on the way. */
async function through(bytes: Uint8Array, ...way: string[]) {
  const notes: string[] = [];
  for (const to of [...way, 'txt']) {
    const converted = await convertBytes(bytes, to);
    bytes = converted.bytes;
    notes.push(...converted.notes.map(({ message }) => message));
  }
  return { text: Buffer.from(bytes).toString('latin1').slice(HEADER.length).trim(), notes };
}

const flat = async (bytes: Uint8Array, ...way: string[]) => (await through(bytes, ...way)).text.replace(/\s+/g, ' ');

describe('text from binary data', () => {
  it('has the canonical separators, and a line for each vertex, face, key and row of a matrix', async () => {
    const sloppy = `Frame A { FrameTransformMatrix { 1;0;0;0;0;1;0;0;0;0;1;0;.5;1e2;0;1; }
      Mesh { 2,1.,2.,3.,4.,5.,6.,2,3,0,1,1,3,1,0,0, MeshVertexColors { 0;; } } }
      Animation { {A} AnimationKey { 2;2;0;3;1.;2.;3.;9;3;4.;5.;6.; } }`;
    expect((await through(file(sloppy), 'bin')).text).toBe(`Frame A {
  FrameTransformMatrix {
    1.0,0.0,0.0,0.0,
    0.0,1.0,0.0,0.0,
    0.0,0.0,1.0,0.0,
    0.5,100.0,0.0,1.0;;
  }
  Mesh {
    2;
    1.0;2.0;3.0;,
    4.0;5.0;6.0;;
    2;
    3;0,1,1;,
    3;1,0,0;;
    MeshVertexColors {
      0;
    }
  }
}

Animation {
  { A }
  AnimationKey {
    2;
    2;
    0;3;1.0,2.0,3.0;;,
    9;3;4.0,5.0,6.0;;;
  }
}`);
  });

  it('keeps the dimensions, the restriction and the signs of a template of the file', async () => {
    const guid = '<01234567-89AB-CDEF-0123-456789ABCDEF>';
    const model = `template T { ${guid} SWORD s; BYTE n; array CSTRING a[1][n][2]; [Mesh ${guid}, Frame] } T { -2; 1; "a","b"; }`;
    expect(await flat(file(model.replace('BYTE', '// [x]; \n BYTE')), 'bzip')).toBe(model);
  });

  it('doubles every byte that Direct3D takes for a backslash, and reads the name the same', async () => {
    const binary = object('TextureFilename', string(latin1('a\\\x95\x5c\x8e\xa6\x95\x5c\\n.png')));
    expect(await flat(binary)).toBe('TextureFilename { "a\\\\\x95\x5c\\\x8e\xa6\x95\x5c\\\\\\n.png"; }');
    const { tree } = readBytes((await convertBytes(binary, 'txt')).bytes);
    expect(tree.objects[0].piece.values.strings).toEqual(['a\\表示表\\n.png']);
  });

  it('keeps the bits of a number that is in the wrong kind of list', async () => {
    expect(await flat(object('FVFData', integers([256, 1]), floats([1])))).toBe('FVFData { 256; 1; 1065353216; }');
    expect(await flat(object('Coords2d', integers([1065353216, 0])))).toBe('Coords2d { 1.0; 0.0; }');
  });

  it('says that Direct3D does not take a name in text', async () => {
    const { text, notes } = await through(binaryFile([name('Frame'), name('Bip01 Head'), OPEN, CLOSE]));
    expect([text, notes]).toEqual(['Frame Bip01 Head {\n}', [expect.stringMatching(/^Frame Bip01 Head: Direct3D/)]]);
  });

  it.each([
    [object('Coords2d', floats([NaN, 1])), /^Coords2d: A value is NaN/],
    [object('Unheard', floats([-Infinity])), /^Unheard: A value is NaN/],
    [object('Coords2d', floats([1, 2, 3])), /^Coords2d: /],
    [object('TextureFilename', string('a";b')), /Text cannot hold the string "a";b"/],
    [binaryFile([name('Frame'), name('a#b'), OPEN, CLOSE]), /^Frame a#b: Text cannot hold the name "a#b"/],
    [object('Coords2d', floats([1, 2])).subarray(0, -4), /file ends/],
  ])('is refused where it would lose data: %#', async (bytes, reason) => {
    await expect(convertBytes(bytes, 'txt')).rejects.toThrow(reason);
  });
});

describe('binary data from text', () => {
  it('reports what it leaves out or retypes, by line', async () => {
    const { text, notes } = await through(file('Url { 1; "a//b#"; }\nHeader { 1.0; 0; 1; } # why\n}\n'), 'bin');
    expect(text.replace(/\s+/g, ' ')).toBe('Url { 1; "a//b#"; } Header { 1; 0; 1; }');
    expect(notes).toEqual(
      [/^Line 3: Integers/, /^Line 3: .*comments/, /^Line 4: This }/].map((note) => expect.stringMatching(note)),
    );
  });

  it('leaves out a brace too many, which a save from the editor does not', async () => {
    const text = 'Frame A { Frame B { } } } Frame C { }';
    expect(await flat(file(text), 'bin')).toBe('Frame A { Frame B { } } Frame C { }');
    const { storage } = textForEditing(binaryFile([]));
    expect(() => bytesAfterEditing(HEADER + text, storage)).toThrow(/^Line 2: This }/);
  });

  it('takes a full-width space for a space', async () => {
    expect(await flat(new TextEncoder().encode(`${HEADER}Frame\u3000A { }`), 'bin')).toBe('Frame A { }');
  });

  it('keeps doubles under a header of 0064', async () => {
    const wide = latin1('xof 0302txt 0064\nCoords2d { 0.1234567890123456; 1.0e300; }');
    expect(await flat(wide, 'bzip')).toBe('Coords2d { 0.1234567890123456; 1.0e+300; }');
    expect(Buffer.from((await convertBytes(wide, 'bin')).bytes).toString('latin1', 0, 16)).toBe('xof 0302bin 0064');
  });

  it.each([
    'Mesh { 2; 0.0;0.0;0.0;; 0; }',
    'Coords2d { 1.#QNAN0; 0.0; }',
    'Coords2d { 1.0e39; 0.0; }',
    'Coords2d { "a"; 0.0; }',
    'Header { 1.5; 0; 1; }',
    'Header { 1; 0; 4294967296; }',
    'Unheard { 5.0f; }',
    'Frame A { <123> }',
    'Frame A {',
    'template T { DOUBLE d; } T { 0.123456789012; }',
    'template T { Unheard u; }',
  ])('is refused for %s, with the line', async (body) => {
    await expect(convertBytes(file(body), 'bin')).rejects.toMatchObject({ remark: { line: 2 } });
  });

  it('is refused for what is no model', async () => {
    await expect(convertBytes(latin1('MEMORY {}'), 'bin')).rejects.toThrow(/starts with "MEMORY/);
  });
});

describe('text from text', () => {
  it('keeps comments, layout, odd bytes and errors', async () => {
    const text = '// \x95\x5c\x8e\xa6 \xed\x40 \xff\r\nMesh   M{ 2; 0.10;0.0;0.0;; 0; }';
    expect(await through(file(text), 'tzip')).toEqual({ text, notes: [] });
  });

  it('mends only what a loader would stumble over', async () => {
    expect(await through(file('Coords2d { 1;, .5 } // uv\nFrame a.b {};'), 'tzip')).toEqual({
      text: 'Coords2d { 1.0;, 0.5; } // uv\nFrame a.b {}',
      notes: [expect.stringMatching(/^Mended 4 places/)],
    });
  });

  it.each(['utf8', 'utf16le'])('leaves out the byte order mark of %s', async (encoding) => {
    const { bytes, notes } = await convertBytes(Buffer.from(`\ufeff${HEADER}// 表`, encoding), 'txt');
    expect([Buffer.from(bytes).toString(), notes.length]).toEqual([`${HEADER}// 表`, 1]);
  });
});

describe('text for an editor', () => {
  const japanese = textForEditing(object('TextureFilename', string(latin1('\x95\x5c\x8e\xa6.png'))));

  it('shows characters, and saves them in the code page of the file', () => {
    expect(japanese.text).toContain('"表示.png";');
    const { bytes } = bytesAfterEditing(japanese.text.replace('示', '本'), japanese.storage);
    expect(Buffer.from(bytes)).toEqual(object('TextureFilename', string(latin1('\x95\x5c\x96\x7b.png'))));
  });

  it('is not saved with a character that the code page lacks', () => {
    const save = () => bytesAfterEditing(japanese.text.replace('示', '한'), japanese.storage);
    expect(save).toThrow('Line 4: The file is in Japanese (Shift-JIS), which does not have "한".');
  });

  it('shows NaN and wrong counts as errors, and is saved once they are put right', () => {
    const { text, storage } = textForEditing(object('FloatKeys', integers([3]), floats([NaN, 2])));
    expect(() => bytesAfterEditing(text, storage)).toThrow(/^Line 4/);
    const { bytes } = bytesAfterEditing(text.replace('3;1.#QNAN0', '2;1.0'), storage);
    expect(Buffer.from(bytes)).toEqual(object('FloatKeys', integers([2]), floats([1, 2])));
  });

  it('keeps the size of the floats, whatever the header has been changed to', () => {
    const wide = binaryFile([name('Coords2d'), OPEN, floats([0.1, 2], 64), CLOSE], 64);
    const { text, storage } = textForEditing(wide);
    expect(Buffer.from(bytesAfterEditing(text.replace('0064', '0032'), storage).bytes)).toEqual(wide);
  });

  it('is saved with its comments and its errors if the file is compressed text', async () => {
    const { text, storage } = textForEditing((await convertBytes(file('// a\n'), 'tzip')).bytes);
    const { bytes } = bytesAfterEditing(`${text}Frame {`, storage);
    expect(readBytes(bytes).textOf()).toBe('xof 0303tzip0032\n// a\nFrame {');
  });
});
