// Loaders take a matrix key apart into scale, rotation and translation, and not every matrix survives that.
import type { Span } from '../../format/span';
import { t } from '../../l10n';
import { KEY_HEAD, type KeyList } from '../../scene/keys';
import type { Code } from '../codes';
import { type Diagnostic, diagnostic, folded } from '../diagnostic';
import type { Subject } from '../subject';

/** The cosine between two axes that are three degrees from square. */
const MOST_SHEAR = 0.05;
const SCALE_TOLERANCE = 0.02;
const MATRIX_SIZE = 16;

export function checkMatrices({ piece, places }: Subject, keys: KeyList): Diagnostic[] {
  const { sheared, scaled, mirrored } = sortOut(piece.values.numbers, keys.starts);
  if (sheared.length + scaled.length + mirrored.length === 0) return [];
  const spanOf = (key: number): Span => places.span(keys.starts[key] + KEY_HEAD, keys.starts[key] + 1 + MATRIX_SIZE);
  const report = (code: Code, found: readonly number[], explain: (tick: number) => string): Diagnostic[] =>
    folded(found, spanOf, (key, span) => diagnostic(code, span, explain(keys.time(key))));
  return [
    ...report('key-shear', sheared, (tick) =>
      t(
        'The matrix at tick {0} is sheared: its axes are not at right angles. Put uneven scale into a frame of its own.',
        tick,
      ),
    ),
    ...report('key-mirrored', mirrored, (tick) =>
      t(
        'The matrix at tick {0} is mirrored, and turns from the key before it. Mirror a frame that has no keys instead.',
        tick,
      ),
    ),
    ...report('key-matrix-scale', scaled, (tick) =>
      t('The matrix at tick {0} has a scale. Separate scale, rotation and translation keys play everywhere.', tick),
    ),
  ];
}

function sortOut(m: Float64Array, starts: readonly number[]): Record<'sheared' | 'scaled' | 'mirrored', number[]> {
  const sheared: number[] = [];
  const scaled: number[] = [];
  const mirrored: number[] = [];
  for (let key = 0; key < starts.length; key++) {
    const x = starts[key] + KEY_HEAD;
    const y = x + 4;
    const z = x + 8;
    const xx = dot(m, x, x);
    const yy = dot(m, y, y);
    const zz = dot(m, z, z);
    if (isSkew(dot(m, x, y), xx, yy) || isSkew(dot(m, y, z), yy, zz) || isSkew(dot(m, z, x), zz, xx)) sheared.push(key);
    if (isScaled(xx) || isScaled(yy) || isScaled(zz)) scaled.push(key);
    if (key > 0 && !(determinant(m, x) >= 0) && turns(m, starts[key - 1] + KEY_HEAD, x)) mirrored.push(key);
  }
  return { sheared, scaled, mirrored };
}

/** Of the axes that start at `a` and `b`. */
function dot(m: Float64Array, a: number, b: number): number {
  return m[a] * m[b] + m[a + 1] * m[b + 1] + m[a + 2] * m[b + 2];
}

function isSkew(product: number, squareOfOne: number, squareOfOther: number): boolean {
  return product * product > MOST_SHEAR * MOST_SHEAR * squareOfOne * squareOfOther;
}

function isScaled(square: number): boolean {
  return Math.abs(Math.sqrt(square) - 1) > SCALE_TOLERANCE;
}

function turns(m: Float64Array, before: number, at: number): boolean {
  for (let axis = 0; axis <= 8; axis += 4) {
    if (dot(m, at + axis, before + axis) < (1 - SCALE_TOLERANCE) * dot(m, at + axis, at + axis)) return true;
  }
  return false;
}

function determinant(m: Float64Array, at: number): number {
  return (
    m[at] * (m[at + 5] * m[at + 10] - m[at + 6] * m[at + 9]) -
    m[at + 1] * (m[at + 4] * m[at + 10] - m[at + 6] * m[at + 8]) +
    m[at + 2] * (m[at + 4] * m[at + 9] - m[at + 5] * m[at + 8])
  );
}
