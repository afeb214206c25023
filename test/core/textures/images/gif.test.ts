import { describe, expect, it } from 'vitest';
import { decodeGif } from '../../../../core/textures/images/gif';
import { ascii, gif, u16 } from './files';

/** A column of pixels, whose red is their index. Each code is given with its width in bits. */
function column(height: number, flags: number, codes: number[][]) {
  const bits = codes
    .map(([code, width]) => code.toString(2).padStart(width, '0'))
    .reverse()
    .join('');
  const data = (bits.match(/.{1,8}(?=(.{8})*$)/g) ?? []).reverse().map((byte) => parseInt(byte, 2));
  const screen = [...ascii('GIF87a'), ...u16(1, height), 0x81, 0, 0, ...[0, 1, 2, 3].flatMap((red) => [red, 0, 0])];
  const blocks = data.flatMap((byte) => [1, byte]);
  return Uint8Array.from([...screen, 0x2c, ...u16(0, 0, 1, height), flags, 2, ...blocks, 0]);
}

const redsOf = (bytes: Uint8Array) => [...decodeGif(bytes).rgba.filter((_, at) => at % 4 === 0)];

describe('a GIF', () => {
  // Clear; 1; 2; the code for 1 2; with four bits, the code that is just being made, 1 2 1; then 3.
  const codes = [
    [4, 3],
    [1, 3],
    [2, 3],
    [6, 3],
    [8, 4],
    [3, 4],
  ];

  it('is expanded, with codes that grow', () => {
    expect(redsOf(column(8, 0, codes))).toEqual([1, 2, 1, 2, 1, 2, 1, 3]);
  });

  it('may be interlaced', () => {
    expect(redsOf(column(8, 0x40, codes))).toEqual([1, 1, 1, 2, 2, 1, 2, 3]);
  });

  it('says why it cannot be decoded', () => {
    expect(() => decodeGif(gif().subarray(0, 30))).toThrow('cut short');
    expect(() =>
      decodeGif(
        column(8, 0, [
          [4, 3],
          [7, 3],
        ]),
      ),
    ).toThrow('cannot be decoded');
  });
});
