import { encode, type ImageData } from 'fast-png';
import { expect, test } from 'vitest';
import { decodePng } from '../../../../core/textures/images/png';

const [BLACK, WHITE, RED] = [
  [0, 0, 0, 255],
  [255, 255, 255, 255],
  [255, 0, 0, 255],
];

test.each<[string, Partial<ImageData>, number[]]>([
  ['one bit', { channels: 1, depth: 1, data: Uint8Array.of(0x80, 0) }, [...WHITE, ...BLACK]],
  [
    'a palette',
    {
      channels: 1,
      data: Uint8Array.of(1, 0),
      palette: [
        [0, 0, 0],
        [255, 0, 0],
      ],
    },
    [...RED, ...BLACK],
  ],
  ['grey and alpha', { channels: 2, data: Uint8Array.of(9, 7, 0, 255) }, [9, 9, 9, 7, ...BLACK]],
  ['16 bits', { channels: 3, depth: 16, data: Uint16Array.of(65535, 0, 0, 0, 0, 0) }, [...RED, ...BLACK]],
])('decodes a PNG with %s', (_, image, rgba) => {
  expect([...decodePng(encode({ width: 1, height: 2, ...image } as ImageData)).rgba]).toEqual(rgba);
});

test('says that a PNG is damaged', () => {
  expect(() => decodePng(Uint8Array.of(1, 2, 3))).toThrow('damaged');
});
