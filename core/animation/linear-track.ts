// The hot loop of playing: what `sample` and then `addToMean` or `addDifference` do to one track, for the usual case of
// straight lines between keys. It is one function without loops, so that a transform stays in registers from its keys
// to the blend, which is twice as fast. Offsets are written out: translation from 0, rotation from 3, scale from 7.
import type { BoundTrack } from './binding';
import type { KeyCursor } from './key-cursor';

/** One state's part in the blend. Its numbers are fields, as the engine would put arguments on the heap. */
export class Stroke {
  weight = NaN;
  size = NaN;
  isMean = false;
  takesShortArc = false;
}

/** Adds the track to the transform at `o`. For a difference, the track's reference must be a plain one. */
export function addLinearTrack(
  blended: Float64Array,
  o: number,
  track: BoundTrack,
  cursor: KeyCursor,
  stroke: Stroke,
): void {
  const { translation, rotation, scale } = track.channels;
  let tx = 0;
  let ty = 0;
  let tz = 0;
  if (translation) {
    const { values } = translation;
    const from = cursor.moveTo(translation) * 3;
    const { share } = cursor;
    const to = share > 0 ? from + 3 : from;
    tx = values[from] * (1 - share) + values[to] * share;
    ty = values[from + 1] * (1 - share) + values[to + 1] * share;
    tz = values[from + 2] * (1 - share) + values[to + 2] * share;
  }

  let sx = 1;
  let sy = 1;
  let sz = 1;
  if (scale) {
    const { values } = scale;
    const from = cursor.moveTo(scale) * 3;
    const { share } = cursor;
    const to = share > 0 ? from + 3 : from;
    sx = values[from] * (1 - share) + values[to] * share;
    sy = values[from + 1] * (1 - share) + values[to + 1] * share;
    sz = values[from + 2] * (1 - share) + values[to + 2] * share;
  }

  let w = 1;
  let x = 0;
  let y = 0;
  let z = 0;
  if (rotation) {
    const { values } = rotation;
    const from = cursor.moveTo(rotation) * 4;
    const { share } = cursor;
    const to = share > 0 ? from + 4 : from;
    const aw = values[from];
    const ax = values[from + 1];
    const ay = values[from + 2];
    const az = values[from + 3];
    const bw = values[to];
    const bx = values[to + 1];
    const by = values[to + 2];
    const bz = values[to + 3];
    const ofB = stroke.takesShortArc && aw * bw + ax * bx + ay * by + az * bz < 0 ? -share : share;
    w = aw * (1 - share) + bw * ofB;
    x = ax * (1 - share) + bx * ofB;
    y = ay * (1 - share) + by * ofB;
    z = az * (1 - share) + bz * ofB;
    const squared = w * w + x * x + y * y + z * z;
    const shrink = squared > 0 ? 1 / Math.sqrt(squared) : 0;
    w = squared > 0 ? w * shrink : 1;
    x *= shrink;
    y *= shrink;
    z *= shrink;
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
  const signed = cosine < 0 ? -weight : weight;
  const dw = 1 - weight + cosine * signed;
  const dx = (rw * x - rx * w - ry * z + rz * y) * signed;
  const dy = (rw * y + rx * z - ry * w - rz * x) * signed;
  const dz = (rw * z - rx * y + ry * x - rz * w) * signed;
  const squared = dw * dw + dx * dx + dy * dy + dz * dz;
  if (!(squared > 0 && squared < Infinity)) return;
  const shrink = 1 / Math.sqrt(squared);
  blended[o + 3] = (ow * dw - ox * dx - oy * dy - oz * dz) * shrink;
  blended[o + 4] = (ow * dx + ox * dw + oy * dz - oz * dy) * shrink;
  blended[o + 5] = (ow * dy - ox * dz + oy * dw + oz * dx) * shrink;
  blended[o + 6] = (ow * dz + ox * dy - oy * dx + oz * dw) * shrink;
}

/** Whether a transform is neither mirrored nor flattened. */
export function isPlain(transform: Float64Array): boolean {
  return transform[7] * transform[8] * transform[9] > 0;
}
