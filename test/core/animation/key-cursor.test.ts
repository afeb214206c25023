import fc from 'fast-check';
import { expect, it } from 'vitest';
import { KeyCursor } from '../../../core/animation/key-cursor';

it('finds the same key and share wherever it has been before', () => {
  const rising = fc.array(fc.nat(8), { minLength: 1 }).map((list) => Float64Array.from(list).sort());
  const ticks = fc.array(fc.integer({ min: -2, max: 18 }).map((halves) => halves / 2));
  const property = fc.property(rising, ticks, (times, path) => {
    const cursor = new KeyCursor(times);
    for (const tick of path) {
      const before = times.findLastIndex((time) => time <= tick);
      const isOutside = before < 0 || before === times.length - 1;
      expect(cursor.moveTo(Float64Array.of(tick))).toBe(Math.max(0, before));
      expect(cursor.share).toBe(isOutside ? 0 : (tick - times[before]) / (times[before + 1] - times[before]));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
