import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GapCode, semicolonsOf } from '../../../core/format/values/gap';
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

  it.each([';1;', '1,;2;', '1,// c\n,2;', '.5;', '1e3;', '1x;', `1${';'.repeat(64)}`])(
    'does not take %j for tidy',
    (text) => {
      expect(objectOf(read(`Data { ${text} }`), 'Data').writing?.isTidy).toBe(false);
    },
  );
});
