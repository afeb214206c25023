import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { objectOf, read } from './inspect';

const number = fc.stringMatching(/^-?\d{1,10}(\.\d{0,12})?$/);
const gap = fc.constantFrom(';', ',', ';;', ';,\r\n  ', ' ; ', ';;,// é, 1;\n', `;${' '.repeat(300)}`);

describe('the loop over numbers', () => {
  it('reads what Number reads, and counts the separators, wherever its chunks end', () => {
    const property = fc.property(
      fc.array(fc.tuple(number, gap), { minLength: 1, maxLength: 400, size: 'max' }),
      (written) => {
        const { values, writing } = objectOf(read(`Data { ${written.flat().join('')} }`), 'Data');
        expect([...values.numbers]).toEqual(written.map(([text]) => Number(text)));
        expect([...(writing?.separators ?? [])]).toEqual(
          written.map(([, text]) => text.replace(/\/\/.*|\s/g, '').length),
        );
      },
    );
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it.each([';1;', '1,;2;', '1,// c\n,2;', '.5;', '1e3;', '1x;'])('does not take %j for tidy', (text) => {
    expect(objectOf(read(`Data { ${text} }`), 'Data').writing?.separators).toBeUndefined();
  });
});
