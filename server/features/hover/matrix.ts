import { t } from '../../../core/l10n';
import { decompose, ROTATION, SCALE, TRANSLATION } from '../../../core/math/transform';
import { codeBlock, exact, lines, paragraphs, tuple } from './markdown';
import { describeRotation } from './rotation';

const LAST_COLUMN = [0, 0, 0, 1];

/** Above the error of a matrix that was typed with three decimals. */
const TOLERANCE = 0.005;

export function unreadableNote(): string {
  return t('Each ? is a value that is missing or is not a number.');
}

/** 16 numbers as a grid, and what they do. `marked` is the index of the one under the pointer, if any. */
export function describeMatrix(matrix: Float64Array, marked: number | undefined): string {
  return paragraphs(grid(matrix, marked), matrix.some(Number.isNaN) ? unreadableNote() : describeEffect(matrix));
}

function grid(matrix: Float64Array, marked: number | undefined): string {
  const rowNames = [t('X axis'), t('Y axis'), t('Z axis'), t('translation')];
  const columns = [0, 1, 2, 3].map((column) => {
    const cells = alignedAtPoint(rowNames.map((_, row) => exact(matrix[row * 4 + column])));
    return cells.map((cell, row) => cell.replace(/\S+/, row * 4 + column === marked ? '[$&]' : ' $& '));
  });
  const rows = rowNames.map((name, row) => `${columns.map((cells) => cells[row]).join(' ')}  ${name}`);
  return codeBlock('text', rows);
}

function alignedAtPoint(numbers: readonly string[]): string[] {
  const wholeWidths = numbers.map((number) => number.split('.')[0].length);
  const indented = numbers.map((number, i) => ' '.repeat(Math.max(...wholeWidths) - wholeWidths[i]) + number);
  const width = Math.max(...indented.map((number) => number.length));
  return indented.map((number) => number.padEnd(width));
}

export function describeEffect(matrix: Float64Array): string {
  const transform = decompose(matrix);
  const scale = transform.subarray(SCALE, SCALE + 3);
  const rotation = transform.subarray(ROTATION, ROTATION + 4);
  const translation = transform.subarray(TRANSLATION, TRANSLATION + 3);
  const isAffine = LAST_COLUMN.every((value, row) => Math.abs(matrix[row * 4 + 3] - value) < TOLERANCE);
  return lines(
    t('Scale: {0} · Translation: {1}', tuple(scale), tuple(translation)),
    // A matrix does not say which way round it turns, so the short way is shown.
    describeRotation(rotation[0] < 0 ? rotation.map((value) => -value) : rotation),
    scale[0] < 0 && t('**Mirrored.** This is shown as a negative X scale.'),
    isSheared(matrix) && t('**Sheared.** The axes are not at right angles, so scale and rotation are not exact.'),
    scale.includes(0) && t('**Flat.** An axis has length 0.'),
    !isAffine && t('**Unusual.** The last column is normally 0, 0, 0, 1.'),
  );
}

function isSheared(matrix: Float64Array): boolean {
  const axes = [0, 4, 8].map((start) => matrix.subarray(start, start + 3));
  return axes.some((a, i) => {
    const b = axes[(i + 1) % 3];
    return Math.abs(a[0] * b[0] + a[1] * b[1] + a[2] * b[2]) > TOLERANCE * Math.hypot(...a) * Math.hypot(...b);
  });
}
