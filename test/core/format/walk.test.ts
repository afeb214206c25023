import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readText } from '../../../core/format/document';
import type { ObjectPiece } from '../../../core/format/piece';
import { describePath, pathTo } from '../../../core/format/values/path';
import { walkValues } from '../../../core/format/values/walk';
import { HEADER } from '../../models';

const list = (length: number) => `${length};${'1.0;'.repeat(length)}`;
const KINDS = [
  ['TimedFloatKeys', (size: number) => `7;${list(size)}`],
  ['Pair', (size: number) => `${list(size)}${list(size % 2)}`],
] as const;

it.each(KINDS)('finds the same paths as a walk from the start, in an array of %s', (type, row) => {
  const sizes = fc.array(fc.nat(4), { minLength: 100, maxLength: 300 });
  fc.assert(
    fc.property(sizes, fc.nat(1000), (rows, from) => {
      const declarations = `template Pair { FloatKeys a; FloatKeys b; } template T { DWORD n; array ${type} rows[n]; FLOAT end; }`;
      const { objects } = readText(
        `${HEADER}${declarations} T { ${rows.length}; ${rows.map(row).join('')} 1.0; }`,
      ).tree;
      const { template, values }: ObjectPiece = objects[0].piece;
      const walked: string[] = [];
      walkValues(template!, values, from, from + 30, (index, path) => walked.push(`${index} ${describePath(path)}`));
      const indexes = [...values.numbers.keys()].slice(from, from + 30);
      expect(walked).toEqual(indexes.map((index) => `${index} ${describePath(pathTo(template!, values, index))}`));
    }),
    { seed: 6, numRuns: 30 },
  );
});
