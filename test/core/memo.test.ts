import { expect, it, vi } from 'vitest';
import { cached, memo, ShortLived } from '../../core/memo';

it('remembers that there is no result, too', () => {
  const compute = vi.fn(() => undefined);
  const [remembered, values] = [memo(compute), new Map()];
  for (const key of [{}, new ShortLived()]) for (let turn = 0; turn < 2; turn++) remembered(key);
  for (let turn = 0; turn < 2; turn++) cached(values, 'key', compute);
  expect(compute).toHaveBeenCalledTimes(3);
});
