import fc from 'fast-check';
import { encode } from 'fast-png';
import { expect, it } from 'vitest';
import { readBytes } from '../../../core/format/bytes';
import { ExportError } from '../../../core/gltf/export';
import { damagedFiles, modelsIn } from '../../fuzz/arbitraries';
import { frame, keys, RED, set, skinWeights, square } from '../../models';
import { bmp, gif, jpeg } from '../textures/images/files';
import { documentFrom, exported, greatestDifference } from './loaded';

const RUNS = { seed: 7, numRuns: 100 };
const NAMES = ['A', 'B', 'C'];

const number = fc.integer({ min: -8, max: 8 }).map((quarters) => quarters / 4);
const numbers = (length: number) => fc.array(number, { minLength: length, maxLength: length });
const matrix = numbers(12).map((m) => [0, 3, 6, 9].flatMap((at) => [...m.slice(at, at + 3), at === 9 ? 1 : 0]));
const name = fc.constantFrom(...NAMES, 'Missing');
const keysOf = (type: number, values: fc.Arbitrary<number[]>) =>
  fc
    .array(fc.tuple(fc.nat(6), values), { minLength: 1, maxLength: 5 })
    .map((rows) => keys(type, ...rows.map((row) => row.flat())));
const keyList = fc.oneof(keysOf(0, numbers(4)), keysOf(1, numbers(3)), keysOf(2, numbers(3)), keysOf(4, matrix));
const sets = fc.array(fc.tuple(name, fc.array(keyList, { maxLength: 3 })), { maxLength: 2 });
const mesh = fc
  .tuple(numbers(3), fc.array(fc.tuple(name, fc.nat(3), matrix), { maxLength: 7 }))
  .map(([centre, bones]) => square(centre, RED, bones.map((bone) => skinWeights(...bone)).join('')));

const model = fc
  .tuple(matrix, matrix, matrix, mesh, mesh, sets)
  .map(([a, b, c, first, second, moves]) =>
    [
      frame('A', a, frame('B', b, first)),
      frame('C', c, `${second} { B }`),
      ...moves.map(([target, lists]) => set('S', target, ...lists)),
    ].join(''),
  );

it('exports random models that are valid, and that three poses as we do', async () => {
  const links = fc.array(
    fc.record({ file: fc.constant('link.x'), text: model, scale: number, retarget: fc.boolean() }),
    { maxLength: 1 },
  );
  await fc.assert(
    fc.asyncProperty(model, links, async (text, linked) => {
      const document = documentFrom(text);
      const links = linked.map((link) => ({ ...link, document: documentFrom(link.text) }));
      const { bytes, errors, notes } = await exported(document, { links });
      expect(errors).toEqual([]);
      fc.pre(!notes.some((note) => note.includes('only approximated')));
      expect(await greatestDifference(document, bytes, { links })).toBeLessThan(1e-3);
    }),
    RUNS,
  );
});

it('exports broken models with broken images as valid files, or says why not', async () => {
  const png = encode({ width: 2, height: 2, channels: 3, data: new Uint8Array(12) });
  const image = fc
    .tuple(
      fc.constantFrom(png, jpeg(), gif(), bmp(2, 1, { bits: 8, compression: 1 }, [2, 0, 0, 1])),
      fc.nat(150),
      fc.nat(9),
    )
    .map(([bytes, at, value]) => bytes.with(at % bytes.length, value));
  await fc.assert(
    fc.asyncProperty(damagedFiles(modelsIn(['samples', 'test/fixtures'])), image, async (bytes, image) => {
      const errors = await exported(readBytes(bytes), { loadTexture: async () => image }).then(
        (result) => result.errors,
        (error) => (error instanceof ExportError ? [] : [error]),
      );
      expect(errors).toEqual([]);
    }),
    RUNS,
  );
});
