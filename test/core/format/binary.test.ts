import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readBytes } from '../../../core/format/bytes';
import type { XDocument } from '../../../core/format/document';
import { numbersOf } from '../../../core/format/members';
import { objectPathAt } from '../../../core/format/object-path';
import { ValuePlaces } from '../../../core/format/value-places';
import { bytesAfterEditing } from '../../../core/format/write/editing';
import { numbersIn, objectOf, outline, problems, read } from './inspect';
import {
  binaryFile,
  CLOSE,
  compress,
  compressedBlock,
  dwords,
  floats,
  integers,
  name,
  OPEN,
  string,
  token,
} from './write-binary';

const fixture = (file: string) => fs.readFileSync(new URL(`../../fixtures/${file}`, import.meta.url));
const faultsOf = (document: XDocument) => [...document.pieces.flatMap(({ faults }) => faults), ...document.tree.faults];
const valuesOf = ({ tree }: XDocument, round = (value: number) => value) =>
  tree.objects.map(({ piece: { values } }) => [Array.from(values.numbers, round), values.strings, values.memberStarts]);

const toBinary = (document: XDocument, floatBits: 32 | 64 = 32) =>
  Buffer.from(bytesAfterEditing(document.textOf(), { encoding: 'bin', floatBits, codePage: 'utf8' }).bytes);

const rigText = fixture('blend/rig.x');
const rig = readBytes(rigText);
const rigBinary = toBinary(rig);

const QUAD = read(
  `Frame A { Mesh M { 4; 0.0;0.0;0.0;, 1.0;0.0;0.0;, 1.0;1.0;0.0;, 0.0;1.0;0.0;; 2; 3;0,1,2;, 3;0,2,3;; } }`,
);

describe('the four encodings', () => {
  it.each([
    ['bin', rigBinary, Math.fround],
    ['bin with 64-bit floats', toBinary(rig, 64), undefined],
    ['bzip', compress(rigBinary), Math.fround],
    ['tzip', compress(rigText), undefined],
    ['tzip in many blocks', compress(rigText, 500), undefined],
    ['bin and padding', Buffer.concat([rigBinary, Buffer.from('\0\0\x1a')]), Math.fround],
    ['bzip and padding', Buffer.concat([compress(rigBinary), Buffer.alloc(99)]), Math.fround],
  ])('reads %s as it reads text', (_, bytes, round) => {
    const document = readBytes(bytes);
    expect([rig.isBinary, document.isBinary, problems(document)]).toEqual([false, true, []]);
    expect(outline(document)).toBe(outline(rig));
    expect(valuesOf(document)).toEqual(valuesOf(rig, round));
  });

  it.each(['cases/binary-plain.x', 'cases/mszip-binary.x'])('reads %s, from another writer', (file) => {
    const expected = JSON.parse(fixture('cases/expected.json').toString()) as { file: string; vertices: number }[];
    const document = readBytes(fixture(file));
    expect(problems(document)).toEqual([]);
    expect(numbersIn(document, 'Mesh')[0]).toBe(expected.find((entry) => file.endsWith(entry.file))?.vertices);
  });

  it('reads bytes that are a part of a larger buffer, and leaves them as they are', () => {
    const packed = compress(rigText);
    const bytes = Buffer.concat([Buffer.alloc(3), packed]).subarray(3);
    expect([outline(readBytes(bytes)), bytes.equals(packed)]).toEqual([outline(rig), true]);
  });
});

describe('binary data', () => {
  it('honours templates of its own', () => {
    const text = read(
      'template T { WORD n; array Vector v[n][2]; STRING s; } T { 1; 1.0;2.0;3.0;,4.0;5.0;6.0;; "a"; }',
    );
    expect(objectOf(readBytes(toBinary(text)), 'T').values.memberStarts).toEqual([0, 1, 7, 8]);
  });

  it('reads GUIDs, lone integers, and strings without escapes', () => {
    const guid = Buffer.from('050044ab823dda62cf11ab390020af71e433', 'hex');
    const values = [string('a\\\\b\0'), token(3), dwords([7]), token(20)];
    const piece = objectOf(
      readBytes(binaryFile([name('EffectParamDWord'), OPEN, guid, ...values, CLOSE])),
      'EffectParamDWord',
    );
    expect([piece.guid, piece.values.strings, piece.values.numbers[1]]).toEqual([
      '3D82AB44-62DA-11CF-AB39-0020AF71E433',
      ['a\\\\b'],
      7,
    ]);
  });

  it('takes NaN for a malformed 0, and marks the type for want of a value to mark', () => {
    const document = readBytes(binaryFile([name('Coords2d'), OPEN, floats([NaN, 2]), CLOSE]));
    const places = new ValuePlaces(objectOf(document, 'Coords2d'));
    expect([problems(document), numbersIn(document, 'Coords2d')]).toEqual([['mistype@1'], [0, 2]]);
    expect(places.text(places.span(0))).toBe('Coords2d');
  });

  it('does not run faces together to make their counts fit', () => {
    const faces = [100, ...Array<number[]>(100).fill([3, 5, 6, 7]).flat().slice(0, -1)];
    const document = readBytes(binaryFile([name('Mesh'), OPEN, integers([0, ...faces]), CLOSE]));
    expect([problems(document), numbersIn(document, 'Mesh').slice(1)]).toEqual([['unreadable@1'], faces]);
  });

  it('repairs counts', () => {
    const keys = [integers([2, 3, 0, 3]), floats([1, 2, 3]), integers([9, 3]), floats([4, 5, 6])];
    expect(problems(readBytes(binaryFile([name('AnimationKey'), OPEN, ...keys, CLOSE])))).toEqual(['nKeys 3/2@1']);
  });
});

describe('damaged data', () => {
  it('keeps the whole faces of a mesh that is cut short', () => {
    const bytes = toBinary(QUAD).subarray(0, -10);
    const document = readBytes(bytes);
    expect([...numbersOf(objectOf(document, 'Mesh'), 'faces')]).toEqual([3, 0, 1, 2]);
    expect(numbersOf(objectOf(document, 'Mesh'), 'nFaces')[0]).toBe(1);
    expect(faultsOf(document).map(({ message }) => message)).toEqual([
      'The count at byte 121 asks for 36 bytes, but the file ends after 30. Copy or export the file again.',
    ]);
    expect(objectPathAt(document, Infinity)).toBe('Frame A > Mesh M');
  });

  it.each([
    ['bin', toBinary(QUAD)],
    ['bzip', compress(toBinary(QUAD), 64)],
    ['tzip', compress(Buffer.from(QUAD.textOf()), 64)],
  ])('gives one fault wherever %s is cut', (_, bytes) => {
    for (let length = 17; length < bytes.length; length++) {
      const document = readBytes(bytes.subarray(0, length));
      expect(problems(document), `at ${length}`).toEqual([expect.stringMatching(/^data-truncated@/)]);
      expect(faultsOf(document)[0].message).toMatch(/byte \d+/);
    }
  });

  it('saves the start of a compressed block', () => {
    const packed = compress(rigText);
    const { objects } = readBytes(packed.subarray(0, packed.length / 2)).tree;
    expect(objects.length).toBeGreaterThan(rig.tree.objects.length / 5);
  });

  it('allocates nothing for a count beyond the file', () => {
    const document = readBytes(binaryFile([name('Mesh'), OPEN, token(7), dwords([0xffffffff, 0])]));
    expect(faultsOf(document)).toMatchObject([
      { code: 'data-truncated', message: expect.stringContaining('17179869180 bytes') },
    ]);
  });

  it('names the offset of an unknown token', () => {
    const sound = toBinary(QUAD);
    const document = readBytes(Buffer.concat([sound, token(999), name('Frame'), OPEN, CLOSE]));
    expect(outline(document)).toBe('Frame A(Mesh M)');
    expect(faultsOf(document).map(({ code, message }) => [code, /byte (\d+)/.exec(message)?.[1]])).toEqual([
      ['data-corrupt', String(sound.length)],
    ]);
  });

  it.each([
    ['no signature', Buffer.from('\x05\0\x05\0XXabc')],
    ['bad data', Buffer.from('\x05\0\x05\0CK\x07\x07\x07')],
    ['more than it says', Buffer.concat([token(5), compressedBlock(Buffer.alloc(9999, ' ')).subarray(2)])],
  ])('names the offset of a block with %s', (_, block) => {
    const start = Buffer.concat([
      Buffer.from('xof 0303tzip0032'),
      dwords([99]),
      compressedBlock(Buffer.from('Frame A {')),
    ]);
    const document = readBytes(Buffer.concat([start, block]));
    expect([outline(document), problems(document)]).toEqual(['Frame A', ['data-corrupt@0']]);
    expect(faultsOf(document)[0].message).toContain(`byte ${start.length}`);
  });
});
