// Where the elements of an array start, when they differ in size as faces and keys do.
import { cached, memo } from '../../memo';
import { lastAtMost } from '../../search';
import type { Member, MemberType } from '../template';
import { countedRowOf } from './counted-row';

/** Only one element in this many is remembered, so that an array of millions takes little memory. */
const STRIDE = 128;

interface Element {
  /** Its place in the array. */
  readonly element: number;
  /** The index of its first value. */
  readonly start: number;
}

/** The number of elements of a member, given the first value of each member before it. */
export function lengthOf({ countedBy, fixedLength }: Member, counts: readonly number[]): number {
  return countedBy.reduce((product, count) => product * counts[count], fixedLength);
}

/** The index after `length` values of `type` that start at `start`. The counts in `numbers` must be true. */
export function endOf(type: MemberType, length: number, numbers: Float64Array, start: number): number {
  if (type.kind === 'primitive') return start + length;
  if (type.slots) return start + type.slots.length * length;
  const row = countedRowOf(type);
  if (row) return endOfRows(row.head, length, numbers, start);
  let at = start;
  for (let element = 0; element < length; element++) {
    const counts: number[] = [];
    for (const member of type.members) {
      counts.push(numbers[at]);
      at = endOf(member.type, lengthOf(member, counts), numbers, at);
    }
  }
  return at;
}

/** Rows mostly have the same count. Assuming so lets the processor run ahead, which is several times as fast. */
function endOfRows(head: number, length: number, numbers: Float64Array, start: number): number {
  let at = start;
  let count = 0;
  for (let row = 0; row < length; row++) {
    if (numbers[at + head - 1] !== count) count = numbers[at + head - 1] | 0;
    at += head + count;
  }
  return at;
}

/** For an object's numbers, by the start of an array, the starts of its elements as far as they were needed. */
const landmarksOf = memo<Float64Array, Map<number, number[]>>(() => new Map());

/** An element at or shortly before the value at `index`, in an array of `length` that begins at `start`. */
export function elementNear(
  type: MemberType,
  length: number,
  numbers: Float64Array,
  start: number,
  index: number,
): Element {
  if (index <= start) return { element: 0, start };
  if (type.slots) {
    const element = Math.min(length, Math.floor((index - start) / type.slots.length));
    return { element, start: start + element * type.slots.length };
  }
  if (length <= STRIDE) return { element: 0, start };
  const landmarks = cached(landmarksOf(numbers), start, () => [start]);
  while (landmarks[landmarks.length - 1] < index && landmarks.length * STRIDE < length) {
    landmarks.push(endOf(type, STRIDE, numbers, landmarks[landmarks.length - 1]));
  }
  const landmark = lastAtMost(landmarks, index);
  return { element: landmark * STRIDE, start: landmarks[landmark] };
}
