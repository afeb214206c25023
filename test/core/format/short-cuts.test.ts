// The small parts that spare work, each against what it stands in for.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readBytes } from '../../../core/format/bytes';
import { readText } from '../../../core/format/document';
import { applyEdits } from '../../../core/format/edit';
import { standardTemplates } from '../../../core/format/standard-templates';
import { TemplateScope } from '../../../core/format/template';
import { peekAnyHeading, peekHeading } from '../../../core/format/text/heading';
import { Scanner } from '../../../core/format/text/scanner';
import { countEqual, endOfRepeats } from '../../../core/format/values/alike';
import { Slabs } from '../../../core/format/values/slabs';
import { indexOfSource, INVENTED, sourceOf } from '../../../core/format/values/sources';
import { pieceMemo } from '../../../core/memo';
import { decodeAscii } from '../../../server/model-file';
import { HEADER, objectOf } from './inspect';

describe('rows that are alike', () => {
  it('end at the first byte or count that differs', () => {
    const bytes = Uint8Array.of(0, 1, 1, 0, 1, 1, 0, 1, 0, 0);
    expect([endOfRepeats(bytes, 3, 3, 10), endOfRepeats(bytes, 3, 3, 7)]).toEqual([8, 7]);
    const numbers = Float64Array.of(3, 0, 3, 1, 3, 2, 4, 3);
    expect([countEqual(numbers, 0, 2, 4), countEqual(numbers, 0, 2, 2)]).toEqual([3, 2]);
  });

  it('end at the very byte, however long they are', () => {
    for (let odd = 5; odd < 600; odd++) {
      const bytes = Uint8Array.from({ length: 603 }, (_, at) => (at === odd + 3 ? 9 : at % 5)).subarray(3);
      expect([endOfRepeats(bytes, 5, 5, 600), endOfRepeats(bytes, 5, 5, 400)]).toEqual([odd, Math.min(odd, 400)]);
    }
  });

  it('hide no slip, wherever it stands among them', () => {
    const [vertices, faces] = [700, 600];
    const property = fc.property(fc.noBias(fc.nat(vertices + faces - 1)), (broken) => {
      const rows = (first: number, count: number, sound: string, long: string) =>
        `${count};\n${Array.from({ length: count }, (_, n) => (first + n === broken ? long : sound)).join(',\n')};\n`;
      const values =
        rows(0, vertices, '1.0;2.0;3.0;', '1.0;2.0;3.0;4.0;') + rows(vertices, faces, '3;4,1,2;', '3;4,1,2,9999;');
      const { miscounts } = objectOf(readText(`${HEADER}Mesh {\n${values}}\n`), 'Mesh').values;
      const expected = broken < vertices ? { kind: 'size', row: broken } : { kind: 'count', row: broken - vertices };
      expect(miscounts).toMatchObject([expected]);
    });
    fc.assert(property, { seed: 3, numRuns: 60, examples: [[0], [257], [vertices - 1], [vertices + faces - 1]] });
  });
});

describe('a usual heading', () => {
  it('is what any heading would be taken for', () => {
    const scope = new TemplateScope(standardTemplates);
    const word = fc.constantFrom('', 'Frame', 'mesh', 'template', 'Arm', 'a.b-c', '1', '-', 'é', 'Frame_1');
    const space = fc.constantFrom('', ' ', ' ', '  ', '\n', ';');
    const property = fc.property(fc.tuple(word, space, word, space, fc.constantFrom('{', '{ a }', '')), (parts) => {
      const text = parts.join('');
      expect(peekHeading(new Scanner(text), scope)).toEqual(peekAnyHeading(new Scanner(text), scope));
    });
    fc.assert(property, { seed: 4, numRuns: 3000 });
  });
});

describe('slabs', () => {
  it('use the bytes of a file again only when told that they may', () => {
    const text = HEADER + 'Data { 1.500000; 2.500000; }\n'.repeat(50) + `Data { ${'7;'.repeat(2000)} }`;
    const numbersIn = ({ tree }) => tree.objects.map(({ piece }) => [...piece.values.numbers]);
    const bytes = new TextEncoder().encode(text);
    const kept = readBytes(bytes, { decodeAscii });
    expect(new TextDecoder().decode(bytes)).toBe(text);
    const recycled = readBytes(bytes, { decodeAscii, recyclesBytes: true });
    expect(objectOf(recycled, 'Data').values.numbers.buffer).toBe(bytes.buffer);
    expect([recycled.textOf(), numbersIn(recycled)]).toEqual([text, numbersIn(kept)]);
  });

  it('keep every run apart, in few buffers', () => {
    const slabs = new Slabs();
    const runs = Array.from({ length: 2000 }, (_, n) => new Float64Array(1 + (n % 40)).fill(n));
    const bytes = runs.map((run) => Uint8Array.from(run));
    const kept = runs.map((run, n) => [slabs.keepNumbers(run, run.length), slabs.keepBytes(bytes[n], run.length)]);
    expect(kept).toEqual(runs.map((run, n) => [run, bytes[n]]));
    expect(new Set(kept.flat().map(({ buffer }) => buffer)).size).toBeLessThan(100);
  });

  it('give the values of an edited object no more room than they need', () => {
    const text = HEADER + 'Data { 1.5; 2.5; 3.5; }\n'.repeat(1000);
    const start = text.lastIndexOf('5');
    const { objects } = applyEdits(readText(text), [{ start, end: start, text: '1' }]).tree;
    const { numbers } = objects[999].piece.values;
    expect([...new Float64Array(numbers.buffer)]).toEqual([1.5, 2.5, 3.15]);
  });
});

describe('the sources of repaired values', () => {
  it('lead there and back, past what was dropped or made up', () => {
    const sources = { starts: [0, 2, 4, 6], origins: [0, INVENTED, 3] };
    expect([0, 1, 2, 3, 4, 5].map((index) => sourceOf(sources, index))).toEqual([0, 1, INVENTED, INVENTED, 3, 4]);
    expect([0, 1, 2, 3, 4].map((source) => indexOfSource(sources, source))).toEqual([0, 1, -1, 4, 5]);
  });
});

describe('what a piece remembers', () => {
  it('is worked out once, and not passed on to a copy', () => {
    const nameOf = pieceMemo(({ name }: { name: string }) => ({ name }));
    const piece = objectOf(readText(`${HEADER}Frame Arm { }`), 'Frame');
    expect(nameOf(piece)).toBe(nameOf(piece));
    const copy = { ...piece, name: 'Leg' };
    expect(nameOf(copy)).toEqual({ name: 'Leg' });
    expect(nameOf(copy)).toBe(nameOf(copy));
  });
});

describe("Node's decoder of ASCII", () => {
  it.each([
    ['ASCII', Buffer.from(`${HEADER}Frame Arm { }`)],
    ['UTF-8', Buffer.from(`${HEADER}Frame 腕 { }`)],
    ['UTF-16 without a mark', Buffer.from(`${HEADER}Frame Arm { }`, 'utf16le')],
  ])('changes nothing in the reading of %s', (_, bytes) => {
    for (const encoding of [undefined, 'shiftjis'] as const) {
      const [quick, plain] = [readBytes(bytes, { encoding, decodeAscii }), readBytes(bytes, { encoding })];
      expect([quick.origin, quick.pieces]).toEqual([plain.origin, plain.pieces]);
    }
  });
});

it.each(['1.5e-3', '-1.E+2', '0.12345678901234567', '-0.0e0', '9.99999999e8', '1.0e9', '1.5e999'])(
  'reads %s in one step as it does when it weighs up the word',
  (word) => {
    // Only a number that white space or a separator follows is read in one step.
    const [quick, plain] = [' }', '}'].map((end) => objectOf(readText(`${HEADER}Unheard { ${word}${end}`), 'Unheard'));
    expect([quick.values, quick.writing]).toEqual([plain.values, plain.writing]);
  },
);
