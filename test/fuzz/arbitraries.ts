// Random files and edits, for the property tests and for `npm run fuzz`.
import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { readBytes, sniffHeader } from '../../core/format/bytes';
import type { TextEdit } from '../../core/format/span';
import { compress, toBinary } from '../core/format/write-binary';

const LARGEST_SOURCE = 400_000;

const FRAGMENTS = [
  ...[
    '{',
    '}',
    '{',
    '}',
    ';',
    ',',
    ';;',
    ' ',
    ' ',
    '\n',
    '\r\n',
    '\r',
    '"',
    '\\',
    '<',
    '>',
    '[',
    ']',
    '#',
    '//',
    '/*',
    '*/',
  ],
  ...[
    '0',
    '1',
    '2',
    '3',
    '4',
    '16',
    '-1',
    '0.5',
    '1.0;',
    '1.5e-3',
    '1e38',
    '1e308',
    '4294967295',
    '99999',
    '1.#QNAN0',
    '.',
  ],
  ...['\0', '\x1a', '\uFFFD', '\uFFFD{', '\uFFFD}', '\u3000', '\uFEFF', '表', 'A', 'n', 'xof 0303txt 0032', 'bin '],
  ...[
    'template ',
    'array ',
    'DWORD ',
    'FLOAT ',
    'DWORD n;',
    'array Vector v[n];',
    '<3D82AB44-62DA-11CF-AB39-0020AF71E433>',
  ],
  ...[
    'Frame ',
    'Frame A {',
    '{ A }',
    'Frame "A" {',
    '{ "A" }',
    'Mesh {',
    'Mesh ',
    'PatchMesh {',
    'PatchMesh9 {',
    'MeshNormals {',
    'SkinWeights {',
  ],
  ...['Animation {', 'AnimationKey {', 'AnimationSet {', 'CompressedAnimationSet {', 'DeclData {', 'Material {'],
  ...['template Vector { FLOAT x; }', 'template Mesh { STRING s; }', 'template FloatKeys { array FLOAT f[2]; }'],
];

const fragments = (maxLength: number) =>
  fc.array(fc.constantFrom(...FRAGMENTS), { maxLength, size: 'max' }).map((parts) => parts.join(''));

/** Text that is dense in everything that the reader decides on. */
export const soup = fc.tuple(fc.constantFrom('', 'xof 0303txt 0032\n'), fragments(40)).map((parts) => parts.join(''));

/** fast-check favours small numbers, which would put most changes at the start of a file. */
const place = fc.noBias(fc.nat());

/** Edits that do not overlap, for a text of any length. Some are at its very ends, or replace all of it. */
export const edits: fc.Arbitrary<(text: string) => TextEdit[]> = fc
  .array(
    fc.record({
      at: fc.oneof({ arbitrary: place, weight: 10 }, fc.constantFrom(0, Infinity)),
      length: fc.oneof(
        { arbitrary: fc.nat(4), weight: 30 },
        { arbitrary: fc.nat(200), weight: 5 },
        fc.constant(Infinity),
      ),
      text: fragments(3),
    }),
    { minLength: 1, maxLength: 12 },
  )
  .chain((all) => fc.constantFrom(all.slice(0, 1), all))
  .map((drafts) => (text) => {
    const placed = drafts.map((draft) => ({
      ...draft,
      start: draft.at === Infinity ? text.length : draft.at % (text.length + 1),
    }));
    placed.sort((a, b) => a.start - b.start);
    return placed.map(({ start, length, text: inserted }, i) => ({
      start,
      end: Math.min(start + length, placed[i + 1]?.start ?? text.length),
      text: inserted,
    }));
  });

/** The DirectX files in some folders that are small enough to be read many times a second. */
export function modelsIn(folders: string[]): Buffer[] {
  return folders
    .flatMap((folder) =>
      fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => path.join(folder, file)),
    )
    .filter((file) => /\.x$/i.test(file) && fs.statSync(file).isFile() && fs.statSync(file).size <= LARGEST_SOURCE)
    .sort()
    .map((file) => fs.readFileSync(file))
    .filter((bytes) => sniffHeader(bytes));
}

export function textsOf(models: Buffer[]): string[] {
  return models.map((bytes) => readBytes(bytes)).flatMap((document) => (document.isBinary ? [] : document.textOf()));
}

type Damage = (bytes: Buffer, at: number, amount: number) => Buffer;

const splice = (bytes: Buffer, at: number, length: number, inserted: Uint8Array) =>
  Buffer.concat([bytes.subarray(0, at), inserted, bytes.subarray(at + length)]);
const HARD_DWORDS = ['ffffffff', '00000000', 'ffffff7f', '0000807f', '0000c07f', 'ffff7f7f', '01000000', '00000100'];
const HARD_NUMBERS = [
  '0',
  '1',
  '2',
  '3',
  '4',
  '-1',
  '0.0',
  '2.5',
  '65536',
  '4294967295',
  '1e38',
  '1e308',
  '1e-320',
  '"a"',
];

const DAMAGES: Damage[] = [
  (bytes, at) => bytes.subarray(0, at),
  (bytes, at, amount) => splice(bytes, at, 1, Buffer.of(amount)),
  (bytes, at, amount) => splice(bytes, at, amount, Buffer.alloc(0)),
  (bytes, at, amount) => splice(bytes, at, 0, bytes.subarray(at, at + amount)),
  (bytes, at, amount) => splice(bytes, at, 4, Buffer.from(HARD_DWORDS[amount % HARD_DWORDS.length], 'hex')),
  (bytes, at, amount) => splice(bytes, at, 0, Buffer.from(FRAGMENTS[amount % FRAGMENTS.length])),
];

/** Keeps the file readable, so that strange values reach the checks and the scene. */
function replaceNumbers(text: string, changes: [number, number][]): string {
  const parts = text.slice(16).split(/((?<![\w-])-?\d[\d.]*)/);
  const numbers = parts.length >> 1;
  for (const [at, amount] of numbers > 0 ? changes : [])
    parts[(at % numbers) * 2 + 1] = HARD_NUMBERS[amount % HARD_NUMBERS.length];
  return text.slice(0, 16) + parts.join('');
}

/** Models in all four encodings, damaged before or after they are compressed. */
export function damagedFiles(models: Buffer[]): fc.Arbitrary<Buffer> {
  const damages = fc.array(fc.tuple(fc.constantFrom(...DAMAGES), place, fc.noBias(fc.nat(255))), { maxLength: 3 });
  return fc
    .record({
      model: fc.noBias(fc.nat(models.length - 1)),
      numbers: fc.array(fc.tuple(place, place), { maxLength: 4 }),
      floatBits: fc.constantFrom(undefined, undefined, 32, 64),
      packing: fc.constantFrom('none', 'none', 'before', 'after'),
      damages,
    })
    .map(({ model, numbers, floatBits, packing, damages }) => {
      let bytes = models[model];
      if (sniffHeader(bytes)?.encoding === 'txt') {
        bytes = Buffer.from(replaceNumbers(bytes.toString('latin1'), numbers), 'latin1');
        if (floatBits) bytes = toBinary(readBytes(bytes), floatBits);
      }
      if (packing === 'before') bytes = compress(bytes, 2000);
      for (const [damage, at, amount] of damages) bytes = damage(bytes, at % (bytes.length + 1), amount);
      return packing === 'after' ? compress(bytes, 2000) : bytes;
    });
}
