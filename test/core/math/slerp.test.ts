import { expect, test } from 'vitest';
import { Slerp } from '../../../core/math/slerp';

test.each([0, 0.01, 0.25, 0.5, 0.99, 1, 3])('gives the ratios of the sines at a share of %d', (share) => {
  for (let angle = 0.001; angle < Math.PI / 2; angle *= 1.02) {
    const slerp = Object.assign(new Slerp(), { cosine: Math.cos(angle), share });
    slerp.solve();
    expect(slerp.ofFirst).toBeCloseTo(Math.sin((1 - share) * angle) / Math.sin(angle), 10);
    expect(slerp.ofSecond).toBeCloseTo(Math.sin(share * angle) / Math.sin(angle), 10);
  }
});

test.each([1, 1 + 1e-15])('goes straight between rotations that are the same, at a cosine of %d', (cosine) => {
  const slerp = Object.assign(new Slerp(), { cosine, share: 3 });
  slerp.solve();
  expect([slerp.ofFirst, slerp.ofSecond]).toEqual([-2, 3]);
});
