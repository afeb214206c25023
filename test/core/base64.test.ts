import { expect, it } from 'vitest';
import { fromBase64, toBase64 } from '../../core/base64';

it.each([0, 1, 2, 3, 12_287, 12_288, 12_289, 40_000])('agrees with Node on %i bytes', (length) => {
  const bytes = Uint8Array.from({ length }, (_, index) => index * 7);
  expect(toBase64(bytes)).toBe(Buffer.from(bytes).toString('base64'));
  expect(fromBase64(toBase64(bytes))).toEqual(bytes);
});
