import { describe, expect, it } from 'vitest';
import { decodeBmp } from '../../../../core/textures/images/bmp';
import { ascii, bmp, u16, u32 } from './files';

/** The red of each colour is ten times its index. */
const table = [0, 1, 2, 3].flatMap((index) => [0, 0, index * 10, 0]);
const redsOf = (bytes: Uint8Array) => [...decodeBmp(bytes).rgba.filter((_, at) => at % 4 === 0)];

describe('a BMP', () => {
  it.each([
    ['1 bit', bmp(3, 2, { bits: 1, table }, [0b1010_0000, 0, 0, 0, 0b0110_0000, 0, 0, 0]), [0, 10, 10, 10, 0, 10]],
    ['4 bits', bmp(3, 1, { bits: 4, table }, [0x31, 0x20, 0, 0]), [30, 10, 20]],
    ['8 bits, top down', bmp(1, -2, { bits: 8, table }, [1, 0, 0, 0, 2, 0, 0, 0]), [10, 20]],
    ['16 bits', bmp(2, 1, { bits: 16 }, u16(0x7c00, 0x03ff)), [255, 0]],
    [
      '16 bits with masks',
      bmp(2, 1, { bits: 16, compression: 3, table: u32(0xf800, 0x7e0, 0x1f) }, u16(0xf800, 0x7ff)),
      [255, 0],
    ],
    ['24 bits', bmp(1, 2, { bits: 24 }, [1, 2, 3, 0, 4, 5, 6, 0]), [6, 3]],
    [
      'runs of 8 bits',
      bmp(4, 2, { bits: 8, compression: 1, table }, [0, 3, 1, 2, 3, 0, 1, 1, 0, 0, 0, 2, 2, 0, 2, 3, 0, 1]),
      [0, 0, 30, 30, 10, 20, 30, 10],
    ],
    [
      'runs of 4 bits',
      bmp(6, 1, { bits: 4, compression: 2, table }, [3, 0x12, 0, 3, 0x32, 0x10, 0, 1]),
      [10, 20, 10, 30, 20, 10],
    ],
    [
      'an OS/2 header',
      Uint8Array.from([...ascii('BM'), ...u32(0, 0, 32, 12), ...u16(2, 1, 1, 1), 0, 0, 5, 0, 0, 7, 0x80, 0, 0, 0]),
      [7, 5],
    ],
  ])('is decoded with %s', (_, bytes, reds) => {
    expect(redsOf(bytes)).toEqual(reds);
  });

  it('says why it cannot be decoded', () => {
    expect(() => decodeBmp(bmp(9, 9, { bits: 24 }, [0]))).toThrow('cut short');
    expect(() => decodeBmp(bmp(1, 1, { bits: 7 }, [0, 0, 0, 0]))).toThrow('cannot be decoded');
  });
});
