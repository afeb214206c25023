import { describe, expect, test } from 'vitest';
import { boundsOf } from '../../../core/animation/bounds';
import { parseMix } from '../../../core/animation/mix';
import { frame, IDENTITY, keys, moved, poseOf, scaled, sceneFrom, set, skinWeights, square } from '../../models';

const WHITE = [1, 1, 1, 1];
const near = (values: number[]) => values.map((value) => expect.closeTo(value, 3));
const still = (type: number, values: number[]) => keys(type, [0, ...values], [10, ...values]);

function local(text: string, mix: object) {
  return [...poseOf(sceneFrom(text), parseMix({ ticksPerSecond: 1, ...mix })).local];
}

test.each(['spherical', 'linear'])('half a turn, %s, goes the way of its keys from any rest pose', (rotation) => {
  const halfTurn = set('S', 'A', keys(0, [0, 1, 0, 0, 0], [10, 0, 0, 1, 0]));
  const mix = { rotation, states: [{ time: 5 }] };
  for (let angle = 0.1; angle < 6; angle += 0.05) {
    const [c, s, C, S] = [Math.cos(angle), Math.sin(angle), Math.cos(2 * angle), Math.sin(2 * angle)];
    const rest = [c, s * C, s * S, 0, -s, c * C, c * S, 0, 0, -S, C, 0, 0, 0, 0, 1];
    expect(local(frame('A', rest) + halfTurn, mix)).toEqual(near([0, 0, 1, 0, 0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 0, 1]));
  }
});

describe('as measured in Direct3D', () => {
  test('a rotation key is stored w first and conjugated, and scale comes before it', () => {
    const text = frame('A') + set('S', 'A', still(0, [0.707107, 0.707107, 0, 0]), still(1, [1, 2, 3]));
    expect(local(text, { states: [{}] })).toEqual(near([1, 0, 0, 0, 0, 0, -2, 0, 0, 3, 0, 0, 0, 0, 0, 1]));
  });

  test.each([3, 4])('matrix keys of type %i are interpolated in their parts', (type) => {
    const end = [3, 0, 0, 0, 0, 0, 3, 0, 0, -3, 0, 0, 10, 0, 0, 1];
    const text = frame('A') + set('S', 'A', keys(type, [0, ...IDENTITY], [10, ...end]));
    const halfWay = [2, 0, 0, 0, 0, 1.4142, 1.4142, 0, 0, -1.4142, 1.4142, 0, 5, 0, 0, 1];
    expect(local(text, { states: [{ time: 5 }] })).toEqual(near(halfWay));
  });

  test('a component without keys is the identity, not that of the rest pose', () => {
    const text = frame('A', moved(7, 8, 9)) + set('S', 'A', still(1, [2, 2, 2]));
    expect(local(text, { states: [{}] })).toEqual(near(scaled(2, 2, 2)));
  });

  test.each([
    ['spherical', 40],
    ['direct3d', 34.5],
  ])('a quarter of a turn by 160 degrees, %s, is %d', (rotation, degrees) => {
    const text = frame('A') + set('S', 'A', keys(0, [0, 1, 0, 0, 0], [4, 0.173648, 0, 0, -0.984808]));
    const [cosine, sine] = local(text, { rotation, states: [{ time: 1 }] });
    expect((Math.atan2(sine, cosine) * 180) / Math.PI).toBeCloseTo(degrees, 1);
  });
});

describe('average', () => {
  const keyed = set('S', 'A', still(4, [0, 2, 0, 0, -2, 0, 0, 0, 0, 0, 2, 0, 1, 2, 3, 1]));

  test.each([
    ['sheared', [1, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 5, 0, 0, 1]],
    ['mirrored', scaled(1, -1, 1)],
    ['singular', scaled(0, 0, 0)],
  ])('one state at weight 1 gives exactly its keys over a %s rest pose', (_, rest) => {
    expect(local(frame('A', rest) + keyed, { states: [{}] })).toEqual(
      near([0, 2, 0, 0, -2, 0, 0, 0, 0, 0, 2, 0, 1, 2, 3, 1]),
    );
    expect(local(frame('A', rest) + keyed, { states: [{ weight: 0 }] })).toEqual(rest);
  });

  test.each([
    [1, -1, 1],
    [1, 1, -1],
    [-1, -1, -1],
  ])('keys that mirror as the rest pose does (%i, %i, %i) do not flatten the frame', (x, y, z) => {
    const text = frame('A', scaled(x, y, z)) + set('S', 'A', still(1, [x, y, z]));
    expect(local(text, { states: [{ weight: 0.5 }] })).toEqual(near(scaled(x, y, z)));
  });
});

describe('bounds', () => {
  const boundsAtRest = (...parts: string[]) => {
    const scene = sceneFrom(...parts);
    return boundsOf(scene, poseOf(scene, parseMix({})));
  };

  test('a skinned vertex follows its bones by their share, and not the frame that holds the mesh', () => {
    const skin = skinWeights('A', 0.1) + skinWeights('B', 0.3, moved(0, 0, 4));
    const holder = frame('Holder', moved(100, 0, 0), square([0, 0, 0], WHITE, skin));
    const bounds = boundsAtRest(frame('A', moved(4, 0, 0)), frame('B', moved(0, 4, 0)), holder);
    expect(bounds).toEqual({ min: near([0.5, 2.5, 3]), max: near([1.5, 3.5, 3]) });
  });

  test('a vertex without a usable weight follows that frame', () => {
    const holder = frame('Holder', moved(100, 0, 0), square([0, 0, 0], WHITE, skinWeights('Missing', 1)));
    expect(boundsAtRest(holder)).toEqual({ min: near([99.5, -0.5, 0]), max: near([100.5, 0.5, 0]) });
  });

  test('there are none without faces', () => {
    expect(boundsAtRest(frame('A'))).toBeUndefined();
  });
});
