import fc from 'fast-check';
import { expect, it } from 'vitest';
import { addDifference, addToMean } from '../../../core/animation/blend';
import { KeyCursor } from '../../../core/animation/key-cursor';
import { addLinearTrack } from '../../../core/animation/linear-track';
import { sample } from '../../../core/animation/sample';
import { normalize } from '../../../core/math/quaternion';

const numbers = (length: number, min = -2) =>
  fc
    .array(fc.integer({ min: min * 97, max: 200 }), { minLength: length, maxLength: length })
    .map((list) => Float64Array.from(list, (n) => n / 97));
const rotation = numbers(4).map((q) => (normalize(q, 0), q));
const transform = fc
  .tuple(numbers(3), rotation, numbers(3, 1))
  .map((parts) => Float64Array.from(parts.flatMap((part) => [...part])));
const channel = (value: fc.Arbitrary<Float64Array>) =>
  fc.option(
    fc.array(value, { minLength: 1, maxLength: 3 }).map((keys) => ({
      times: Float64Array.from(keys, (_, key) => key * 7),
      values: Float64Array.from(keys.flatMap((key) => [...key])),
    })),
    { nil: undefined },
  );

it('does what sampling and then blending do', () => {
  const cases = fc.record({
    channels: fc.record({ translation: channel(numbers(3)), rotation: channel(rotation), scale: channel(numbers(3)) }),
    start: transform,
    reference: transform,
    tick: fc.integer({ min: -2, max: 16 }),
    isMean: fc.boolean(),
    mode: fc.constantFrom('linear', 'direct3d'),
  });
  const property = fc.property(cases, ({ channels, start, reference, tick, isMean, mode }) => {
    const [fast, slow, sampled] = [start.slice(), start.slice(), start.slice()];
    const stroke = { weight: 0.6, size: 1.5, isMean, takesShortArc: mode === 'linear' };
    addLinearTrack(
      fast,
      0,
      { frame: 0, channels, mask: 0.5, reference },
      Object.assign(new KeyCursor(), { tick }),
      stroke,
    );
    sample(sampled, channels, tick, { blend: 'average', interpolation: 'linear', rotation: mode });
    if (isMean) addToMean(slow, 0, sampled, Float64Array.of(0.3));
    else addDifference(slow, 0, sampled, reference, 0.3, 1.5, mode);
    fast.forEach((value, i) => expect(value).toBeCloseTo(slow[i], 10));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
