import { expect, it } from 'vitest';
import { Output } from '../../../core/gltf/output';

it('refuses to grow past its limits', () => {
  const output = new Output();
  output.reserveParts(200_000);
  output.reserveBytes(2 ** 30);
  expect(() => output.reserveParts(1)).toThrow('limit of 200000 nodes');
  expect(() => output.accessor('SCALAR', new Float32Array(1))).toThrow('limit of 1 GB');
});
