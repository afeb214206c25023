// The hot loop of playing: what `sample` and then `addToMean` or `addDifference` do to one track, for the usual case of
// straight lines between keys. It is one function without loops, so that a transform stays in registers from its keys
// to the blend, which is twice as fast. Offsets are written out: translation from 0, rotation from 3, scale from 7.
import { Slerp } from '../math/slerp';
import type { BoundTrack } from './binding';
import type { KeyCursor } from './key-cursor';
import type { Lanes } from './lanes';

/** One state's part in the blend. Its numbers are fields, as the engine would put arguments on the heap. */
export class Stroke {
  weight = NaN;
  size = NaN;
  isMean = false;
  takesShortArc = false;
  isSpherical = false;
}

const slerp = new Slerp();

/** Adds the track to the transform at `o`. For a difference, `suitsReference` must hold. */
export function addLinearTrack(
  blended: Float64Array,
  o: number,
  track: BoundTrack,
  lanes: Lanes,
  cursor: KeyCursor,
  stroke: Stroke,
): void {
  const { values, translationTimes, rotationTimes, scaleTimes } = lanes;
  let from = translationTimes ? cursor.moveTo(translationTimes) * 3 : 0;
  let tx = values[from];
  let ty = values[from + 1];
  let tz = values[from + 2];
  if (translationTimes && cursor.share > 0) {
    const { share } = cursor;
    tx = tx * (1 - share) + values[from + 3] * share;
    ty = ty * (1 - share) + values[from + 4] * share;
    tz = tz * (1 - share) + values[from + 5] * share;
  }

  from = lanes.firstScale + (scaleTimes ? cursor.moveTo(scaleTimes) * 3 : 0);
  let sx = values[from];
  let sy = values[from + 1];
  let sz = values[from + 2];
  if (scaleTimes && cursor.share > 0) {
    const { share } = cursor;
    sx = sx * (1 - share) + values[from + 3] * share;
    sy = sy * (1 - share) + values[from + 4] * share;
    sz = sz * (1 - share) + values[from + 5] * share;
  }

  from = lanes.firstRotation + (rotationTimes ? cursor.moveTo(rotationTimes) * 4 : 0);
  let w = values[from];
  let x = values[from + 1];
  let y = values[from + 2];
  let z = values[from + 3];
  if (rotationTimes && cursor.share > 0) {
    const bw = values[from + 4];
    const bx = values[from + 5];
    const by = values[from + 6];
    const bz = values[from + 7];
    const cosine = w * bw + x * bx + y * by + z * bz;
    let ofB = cursor.share;
    let ofA = 1 - ofB;
    if (stroke.isSpherical) {
      slerp.cosine = Math.abs(cosine);
      slerp.share = ofB;
      slerp.solve();
      ofA = slerp.ofFirst;
      ofB = slerp.ofSecond;
    }
    if (stroke.takesShortArc && cosine < 0) ofB = -ofB;
    w = w * ofA + bw * ofB;
    x = x * ofA + bx * ofB;
    y = y * ofA + by * ofB;
    z = z * ofA + bz * ofB;
    if (!stroke.isSpherical) {
      const squared = w * w + x * x + y * y + z * z;
      const shrink = squared > 0 ? 1 / Math.sqrt(squared) : 0;
      w = squared > 0 ? w * shrink : 1;
      x *= shrink;
      y *= shrink;
      z *= shrink;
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

  const { reference } = track;
  const part = weight * stroke.size;
  blended[o] += (tx - reference[0]) * part;
  blended[o + 1] += (ty - reference[1]) * part;
  blended[o + 2] += (tz - reference[2]) * part;
  blended[o + 7] *= 1 - part + (sx / reference[7]) * part;
  blended[o + 8] *= 1 - part + (sy / reference[8]) * part;
  blended[o + 9] *= 1 - part + (sz / reference[9]) * part;

  // The turn from the reference to the sample, cut down to the weight.
  const rw = reference[3];
  const rx = reference[4];
  const ry = reference[5];
  const rz = reference[6];
  const cosine = rw * w + rx * x + ry * y + rz * z;
  let ofNone = 1 - weight;
  let signed = weight;
  if (stroke.isSpherical) {
    slerp.cosine = Math.abs(cosine);
    slerp.share = weight;
    slerp.solve();
    ofNone = slerp.ofFirst;
    signed = slerp.ofSecond;
  }
  if (cosine < 0) signed = -signed;
  const dw = ofNone + cosine * signed;
  const dx = (rw * x - rx * w - ry * z + rz * y) * signed;
  const dy = (rw * y + rx * z - ry * w - rz * x) * signed;
  const dz = (rw * z - rx * y + ry * x - rz * w) * signed;
  const squared = dw * dw + dx * dx + dy * dy + dz * dz;
  if (!(squared > 0 && squared < Infinity)) return;
  const shrink = stroke.isSpherical && weight <= 1 ? 1 : 1 / Math.sqrt(squared);
  blended[o + 3] = (ow * dw - ox * dx - oy * dy - oz * dz) * shrink;
  blended[o + 4] = (ow * dx + ox * dw + oy * dz - oz * dy) * shrink;
  blended[o + 5] = (ow * dy - ox * dz + oy * dw + oz * dx) * shrink;
  blended[o + 6] = (ow * dz + ox * dy - oy * dx + oz * dw) * shrink;
}

/** The loop neither divides by a flattened reference, nor moves the mirroring of keys to that of the reference. */
export function suitsReference({ mirrorsOnlyX }: Lanes, { handedness }: BoundTrack): boolean {
  return handedness > 0 || (handedness < 0 && mirrorsOnlyX);
}
