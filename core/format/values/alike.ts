// Exporters write row after row alike. Seeing that takes a fraction of the time that looking at each row does, as the
// engine runs one long loop much faster than many short ones.

/** A view that reads four bytes at once takes as long to make as a hundred take to compare one by one. */
const LONG_ENOUGH_TO_TELL = 32;
const FEWEST_FOR_WORDS = 256;

/** The first index from `from` on whose byte is not the one `period` places before it, or else `to`. */
export function endOfRepeats(bytes: Uint8Array, period: number, from: number, to: number): number {
  const wordsFrom = to - from > FEWEST_FOR_WORDS ? from + LONG_ENOUGH_TO_TELL : -1;
  let at = from;
  while (at < to && bytes[at] === bytes[at - period]) {
    if (++at === wordsFrom) at = endOfRepeatedWords(bytes, period, at, Math.min(to, bytes.length));
  }
  return at;
}

function endOfRepeatedWords({ buffer, byteOffset }: Uint8Array, period: number, from: number, to: number): number {
  const words = new DataView(buffer, byteOffset);
  let at = from;
  while (at + 4 <= to && words.getInt32(at, true) === words.getInt32(at - period, true)) at += 4;
  return at;
}

/** How many of the numbers at `first`, `first + step` and so on are equal before one differs, up to `most`. */
export function countEqual(numbers: Float64Array, first: number, step: number, most: number): number {
  const value = numbers[first];
  let count = 0;
  for (let at = first; count < most && numbers[at] === value; at += step) count++;
  return count;
}
