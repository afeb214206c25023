import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createScriptLoop } from '../../../core/format/text/numbers/script-loop';
import { Note } from '../../../core/format/text/numbers/tray';
import { WASM_CODE } from '../../../core/format/text/numbers/wasm-code';
import { createWasmLoop } from '../../../core/format/text/numbers/wasm-loop';
import { WASM_SOURCE } from '../../../core/format/text/numbers/wasm-source';
import { BLOCK } from '../../../core/format/values/block';
import { semicolonsOf } from '../../../core/format/values/gap';
import * as GapCode from '../../../core/format/values/gap-code';
import { assemble } from '../../../scripts/lib/wasm.mjs';
import { objectOf, read } from './inspect';

const number = fc.oneof(fc.stringMatching(/^-?\d{1,10}(\.\d{0,12})?$/), fc.stringMatching(/^-?\d\.\d{6}$/));
const gap = fc.constantFrom(';', ',', ';;', ';,\r\n  ', ' ; ', ';;,// é, 1;\n', `;${' '.repeat(300)}`);

const gapOf = (code: number) => ({
  semicolons: semicolonsOf(code),
  hasComma: (code & GapCode.HasComma) !== 0,
  endsLine: (code & GapCode.EndsLine) !== 0,
});

describe('the loop over numbers', () => {
  it('reads what Number reads, and notes the gaps, wherever its chunks end', () => {
    const property = fc.property(
      fc.array(fc.tuple(number, gap), { minLength: 1, maxLength: 400, size: 'max' }),
      (written) => {
        const { values, writing } = objectOf(read(`Data { ${written.flat().join('')} }`), 'Data');
        expect([...values.numbers]).toEqual(written.map(([text]) => Number(text)));
        expect(Array.from(writing.gaps, gapOf)).toEqual(
          written.map(([, text]) => ({
            semicolons: text.replace(/\/\/.*/, '').split(';').length - 1,
            hasComma: text.includes(','),
            endsLine: text.includes('\n'),
          })),
        );
        expect(writing.isTidy).toBe(true);
        expect(writing.hasLargeNumber || written.every(([text]) => Math.abs(Number(text)) < 1e9)).toBe(true);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it('goes on from one object to the next, and past characters of several bytes', () => {
    const rows = Array.from({ length: 6000 }, (_, n) => [n, -n - 0.25]);
    const text = rows.map((row, n) => `Data { ${row.join('; ')}; ${n % 1500 < 3 ? '// 回転 😀\n' : ''}}`).join('\n');
    expect(read(text).tree.objects.map(({ piece }) => [...piece.values.numbers])).toEqual(rows);
  });

  it.each([';1;', '1,;2;', '1,// c\n,2;', '.5;', '1e3;', '1x;', `1${';'.repeat(64)}`])(
    'does not take %j for tidy',
    (text) => {
      expect(objectOf(read(`Data { ${text} }`), 'Data').writing?.isTidy).toBe(false);
    },
  );
});

describe('the loop in WebAssembly', () => {
  it('is assembled from its source, which "npm run wasm" does', async () => {
    expect(WASM_CODE).toBe(await assemble(WASM_SOURCE));
  });

  function scanned({ tray, scan }, text: string, lastStart: number, most: number, gap: number) {
    tray.text[new TextEncoder().encodeInto(text, tray.text).written] = 0xff;
    const stop = scan(0, lastStart, most, gap, 1000);
    const count = tray.notes[Note.Count];
    const lists = [tray.numbers.slice(0, count), tray.kinds.slice(0, count), tray.bounds.slice(0, 2 * count)];
    return { stop, notes: [...tray.notes], gaps: tray.gaps.slice(0, count + 1), lists };
  }

  it('finds just what the loop in JavaScript finds', () => {
    const loops = [createWasmLoop(), createScriptLoop()];
    const sound = fc.tuple(number, fc.constantFrom(...',;  \n\r\t\0', ';,', ';;,\r\n ')).map((parts) => parts.join(''));
    const odd = fc.oneof(
      fc.stringMatching(/^[-\d.,; ]{1,20}$/),
      fc.stringMatching(/^-?\d{9,17}(\.\d{0,8})?[,;]$/),
      fc.stringMatching(/^\d[-./:]\d{5}[\d/:][\d.e:/,]$/),
      fc.constantFrom('0,', '0, ', '-0,', '-0.000000;', ';'.repeat(63), ';'.repeat(65), 'é', '+1', '}'),
    );
    const property = fc.property(
      fc.array(fc.oneof({ arbitrary: sound, weight: 3 }, odd), { maxLength: 12 }),
      fc.constantFrom(-1, 20, 1000, 1000, 1000),
      fc.constantFrom(0, 3, BLOCK, BLOCK, BLOCK),
      fc.constantFrom(0, GapCode.HasComma, GapCode.Largest),
      (parts, lastStart, most, gap) => {
        const [wasm, script] = loops.map((loop) => scanned(loop, parts.join(''), lastStart, most, gap));
        expect(wasm).toEqual(script);
      },
    );
    fc.assert(property, { seed: 2, numRuns: 3000 });
  });
});
