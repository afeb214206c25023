import fc from 'fast-check';
import { expect, it } from 'vitest';
import { boundTrack } from '../../../core/animation/binding';
import { addDifference, addToMean } from '../../../core/animation/blend';
import { addLinearTrack, lanesFor } from '../../../core/animation/linear-track';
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
    channels: fc.record({
      translation: channel(numbers(3)),
      rotation: channel(rotation),
      scale: channel(fc.oneof(numbers(3), numbers(3, 1))),
    }),
    start: transform,
    reference: fc.tuple(transform, fc.constantFrom(1, 1, -1, 0)).map(([each, x]) => each.with(7, each[7] * x)),
    weight: fc.constantFrom(0.6, 2, 7),
    tick: fc.integer({ min: -2, max: 16 }),
    isMean: fc.boolean(),
    mode: fc.constantFrom('linear', 'direct3d', 'spherical'),
  });
  const property = fc.property(cases, ({ channels, start, reference, weight, tick, isMean, mode }) => {
    const [fast, slow, sampled] = [start.slice(), start.slice(), start.slice()];
    const stroke = { weight, size: 1.5, isMean, takesShortArc: mode !== 'direct3d', isSpherical: mode === 'spherical' };
    const track = boundTrack({ frame: 0, channels, mask: 0.5, reference, rest: reference });
    const lanes = lanesFor(track, stroke);
    fc.pre(lanes !== null);
    addLinearTrack(fast, 0, track, lanes, Float64Array.of(tick), stroke);
    sample(sampled, channels, tick, { blend: 'average', interpolation: 'linear', rotation: mode });
    if (isMean) addToMean(slow, 0, sampled, Float64Array.of(weight / 2));
    else addDifference(slow, 0, sampled, reference, weight / 2, 1.5, mode);
    fast.forEach((value, i) => expect(value).toBeCloseTo(slow[i], 10));
  });
  const opposites = { times: Float64Array.of(0, 2), values: Float64Array.of(0, 1, 0, 0, 0, -1, 0, 0) };
  const turned = Float64Array.of(0, 0, 0, 0.6, 0, 0.8, 0, 1, 1, 1);
  const cancelling = {
    channels: { translation: undefined, rotation: opposites, scale: undefined },
    start: turned,
    reference: turned,
    weight: 0.6,
    tick: 1,
    mode: 'direct3d',
  } as const;
  const examples = [true, false].map((isMean) => [{ ...cancelling, isMean }]);
  fc.assert(property, { seed: 1, numRuns: 600, examples });
});
