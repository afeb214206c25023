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
  const m = piece.values.numbers;
  const dot = (a: number, b: number): number => m[a] * m[b] + m[a + 1] * m[b + 1] + m[a + 2] * m[b + 2];
  const isSkew = (a: number, b: number): boolean => dot(a, b) ** 2 > MOST_SHEAR ** 2 * dot(a, a) * dot(b, b);
  const isScaled = (a: number): boolean => Math.abs(Math.sqrt(dot(a, a)) - 1) > SCALE_TOLERANCE;
  const sheared: number[] = [];
  const scaled: number[] = [];
  const mirrored: number[] = [];
  keys.starts.forEach((start, key) => {
    const x = start + KEY_HEAD;
    const y = x + 4;
    const z = x + 8;
    if (isSkew(x, y) || isSkew(y, z) || isSkew(z, x)) sheared.push(key);
    if (isScaled(x) || isScaled(y) || isScaled(z)) scaled.push(key);
    if (key === 0 || determinant(m, x) >= 0) return;
    const before = keys.starts[key - 1] + KEY_HEAD;
    const turns = [0, 4, 8].some(
      (axis) => dot(x + axis, before + axis) < (1 - SCALE_TOLERANCE) * dot(x + axis, x + axis),
    );
    if (turns) mirrored.push(key);
  });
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

function determinant(m: Float64Array, at: number): number {
  return (
    m[at] * (m[at + 5] * m[at + 10] - m[at + 6] * m[at + 9]) -
    m[at + 1] * (m[at + 4] * m[at + 10] - m[at + 6] * m[at + 8]) +
    m[at + 2] * (m[at + 4] * m[at + 9] - m[at + 5] * m[at + 8])
  );
}
