// The hot loop of playing: what `sample` and then `addToMean` or `addDifference` do to one track, for the usual case of
// straight lines between keys. It is one function without loops, so that a transform stays in registers from its keys
// to the blend, which is twice as fast. Offsets are written out: translation from 0, rotation from 3, scale from 7.
import type { Cell } from '../math/cell';
import { PAST_HALF_TURN } from '../math/quaternion';
import { Slerp } from '../math/slerp';
import type { BoundTrack } from './binding';
import { differencesOf, type Lanes, lanesOf } from './lanes';

/** One state's part in the blend. Its numbers are fields, as the engine would put arguments on the heap. */
export class Stroke {
  weight = NaN;
  size = NaN;
  isMean = false;
  takesShortArc = false;
  isSpherical = false;
}

const slerp = new Slerp();

/** Adds the track to the transform at `o`. The lanes are those of `lanesFor`. */
export function addLinearTrack(
  blended: Float64Array,
  o: number,
  track: BoundTrack,
  lanes: Lanes,
  tick: Cell,
  stroke: Stroke,
): void {
  const { values, translationCursor, rotationCursor, scaleCursor } = lanes;
  let from = translationCursor ? translationCursor.moveTo(tick) * 3 : 0;
  let tx = values[from];
  let ty = values[from + 1];
  let tz = values[from + 2];
  if (translationCursor && translationCursor.share > 0) {
    const { share } = translationCursor;
    tx = tx * (1 - share) + values[from + 3] * share;
    ty = ty * (1 - share) + values[from + 4] * share;
    tz = tz * (1 - share) + values[from + 5] * share;
  }

  from = lanes.firstScale + (scaleCursor ? scaleCursor.moveTo(tick) * 3 : 0);
  let sx = values[from];
  let sy = values[from + 1];
  let sz = values[from + 2];
  if (scaleCursor && scaleCursor.share > 0) {
    const { share } = scaleCursor;
    sx = sx * (1 - share) + values[from + 3] * share;
    sy = sy * (1 - share) + values[from + 4] * share;
    sz = sz * (1 - share) + values[from + 5] * share;
  }

  from = lanes.firstRotation + (rotationCursor ? rotationCursor.moveTo(tick) * 4 : 0);
  let w = values[from];
  let x = values[from + 1];
  let y = values[from + 2];
  let z = values[from + 3];
  if (rotationCursor && rotationCursor.share > 0) {
    const bw = values[from + 4];
    const bx = values[from + 5];
    const by = values[from + 6];
    const bz = values[from + 7];
    const cosine = w * bw + x * bx + y * by + z * bz;
    let ofB = rotationCursor.share;
    let ofA = 1 - ofB;
    if (stroke.isSpherical) {
      slerp.cosine = Math.abs(cosine);
      slerp.share = ofB;
      slerp.solve();
      ofA = slerp.ofFirst;
      ofB = slerp.ofSecond;
    }
    if (stroke.takesShortArc && cosine < PAST_HALF_TURN) ofB = -ofB;
    w = w * ofA + bw * ofB;
    x = x * ofA + bx * ofB;
    y = y * ofA + by * ofB;
    z = z * ofA + bz * ofB;
    if (!stroke.isSpherical) {
      const squared = w * w + x * x + y * y + z * z;
      const shrink = 1 / Math.sqrt(squared);
      w = squared > 0 ? w * shrink : lanes.fallbackRotation[0];
      x = squared > 0 ? x * shrink : lanes.fallbackRotation[1];
      y = squared > 0 ? y * shrink : lanes.fallbackRotation[2];
      z = squared > 0 ? z * shrink : lanes.fallbackRotation[3];
    }
  }

  const weight = stroke.weight * track.mask;
  const ow = blended[o + 3];
  const ox = blended[o + 4];
  const oy = blended[o + 5];
  const oz = blended[o + 6];
  if (stroke.isMean) {
    const signed = ow * w + ox * x + oy * y + oz * z < 0 ? -weight : weight;
    blended[o] += tx * weight;
    blended[o + 1] += ty * weight;
    blended[o + 2] += tz * weight;
    blended[o + 3] = ow + w * signed;
    blended[o + 4] = ox + x * signed;
    blended[o + 5] = oy + y * signed;
    blended[o + 6] = oz + z * signed;
    blended[o + 7] += sx * weight;
    blended[o + 8] += sy * weight;
    blended[o + 9] += sz * weight;
    return;
  }

  const part = weight * stroke.size;
  blended[o] += tx * part;
  blended[o + 1] += ty * part;
  blended[o + 2] += tz * part;
  blended[o + 7] *= 1 - part + sx * part;
  blended[o + 8] *= 1 - part + sy * part;
  blended[o + 9] *= 1 - part + sz * part;

  // The turn, cut down to the weight.
  let ofNone = 1 - weight;
  let signed = weight;
  if (stroke.isSpherical) {
    slerp.cosine = Math.abs(w);
    slerp.share = weight;
    slerp.solve();
    ofNone = slerp.ofFirst;
    signed = slerp.ofSecond;
  }
  if (w < PAST_HALF_TURN) signed = -signed;
  const dw = ofNone + w * signed;
  const dx = x * signed;
  const dy = y * signed;
  const dz = z * signed;
  const squared = dw * dw + dx * dx + dy * dy + dz * dz;
  if (!(squared > 0 && squared < Infinity)) return;
  const shrink = stroke.isSpherical && weight <= 1 ? 1 : 1 / Math.sqrt(squared);
  blended[o + 3] = (ow * dw - ox * dx - oy * dy - oz * dz) * shrink;
  blended[o + 4] = (ow * dx + ox * dw + oy * dz - oz * dy) * shrink;
  blended[o + 5] = (ow * dy - ox * dz + oy * dw + oz * dx) * shrink;
  blended[o + 6] = (ow * dz + ox * dy - oy * dx + oz * dw) * shrink;
}

/** Null where the track has to be sampled and blended in two steps. */
export function lanesFor(track: BoundTrack, { isMean }: Stroke): Lanes | null {
  if (isMean) return (track.lanes ??= lanesOf(track.channels));
  if (track.differences === undefined) track.differences = differencesOf(track.channels, track.reference);
  return track.differences;
}
