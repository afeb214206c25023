// Finds the keys that interpolation would not bring back.
import { clamp } from '../math/clamp';
import { interpolateRotation, normalize, type RotationMode } from '../math/quaternion';
import { type Block, type Key, largestDifference } from './keys';
import { separated } from './motion';

/** Two units of the sixth decimal, which rounding alone can cost. */
const ROUNDING = 2e-6;
/** More keys than this are split near their middle. Splitting off a few at a time takes the square of their number. */
const LONG_RUN = 256;
/** A key has to be redundant in every engine. */
const ROTATION_MODES: readonly RotationMode[] = ['spherical', 'direct3d'];

/** How far the motion at and just before `key` is from that between `from` and `to` alone. Up to 1 is near enough. */
type Strain = (from: number, to: number, key: number) => number;

/**
 * The keys that matter, and always the first and the last, which give a set its length.
 * @param tolerance The error allowed, as a share of the largest value.
 */
export function essentialKeys(block: Block, tolerance: number): Key[] {
  const { keys } = block;
  const strains = separated(block).map((curve) => strainOn(curve, tolerance));
  const worstBetween = (from: number, to: number): number | undefined => {
    let worst: number | undefined;
    let most = 1;
    for (let key = from + 1; key <= to && to - from > 1; key++) {
      for (const strainAt of strains) {
        const strain = strainAt(from, to, key);
        if (strain > most) [worst, most] = [Math.min(key, to - 1), strain];
      }
    }
    // No key is the worst among keys that share one time.
    return most === Infinity ? (from + to) >> 1 : worst;
  };

  // Ramer, Douglas and Peucker: split at the worst key until all between are near enough.
  const split = [0];
  for (const ends = keys.length > 1 ? [keys.length - 1] : []; ends.length > 0;) {
    const [from, to] = [split[split.length - 1], ends[ends.length - 1]];
    const worst = worstBetween(from, to);
    if (worst === undefined) split.push(...ends.splice(-1));
    else ends.push(to - from > LONG_RUN ? clamp(worst, from + ((to - from) >> 2), to - ((to - from) >> 2)) : worst);
  }
  // An early split may have become needless through later ones.
  const kept = [0];
  for (let i = 1; i < split.length; i++) {
    if (i === split.length - 1 || worstBetween(kept[kept.length - 1], split[i + 1]) !== undefined) kept.push(split[i]);
  }
  return kept.map((key) => keys[key]);
}

function strainOn({ kind, keys }: Block, tolerance: number): Strain {
  const isRotation = kind === 'rotation';
  const points = keys.map(({ values }) => values.slice());
  if (isRotation) for (const point of points) normalize(point, 0);
  const largest = points.reduce((most, point) => Math.max(most, Math.hypot(...point)), 0);
  const allowed = Math.max(ROUNDING, tolerance * largest);
  const [actual, simplified] = [points[0].slice(), points[0].slice()];
  const blend = (out: Float64Array, from: number, to: number, time: number, mode: RotationMode): Float64Array => {
    const share = (time - keys[from].time) / (keys[to].time - keys[from].time);
    if (isRotation) interpolateRotation(out, 0, points[from], 0, points[to], 0, share, mode);
    else for (let i = 0; i < out.length; i++) out[i] = points[from][i] * (1 - share) + points[to][i] * share;
    return out;
  };

  return (from, to, key) => {
    const { time } = keys[key];
    if (keys[from].time === keys[to].time) return Infinity;
    if (!isRotation) return largestDifference(points[key], blend(simplified, from, to, time, 'linear')) / allowed;
    // Two arcs that meet at the keys can still part between them.
    const middle = (keys[key - 1].time + time) / 2;
    let error = 0;
    for (const mode of ROTATION_MODES) {
      error = Math.max(error, largestDifference(points[key], blend(simplified, from, to, time, mode)));
      if (middle === time) continue;
      blend(actual, key - 1, key, middle, mode);
      error = Math.max(error, largestDifference(actual, blend(simplified, from, to, middle, mode)));
    }
    return error / allowed;
  };
}
