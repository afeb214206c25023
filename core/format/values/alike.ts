// Exporters write row after row alike. Seeing that takes a fraction of the time that looking at each value does, as
// bytes can be compared four at a time, and the engine runs one long loop much faster than many short ones.

/** Below this many bytes, a view costs more than it saves. */
const FEWEST_VIEWED = 64;

/** The first index from `from` on whose byte is not the one `period` places before it, or else `to`. */
export function endOfRepeats(bytes: Uint8Array, period: number, from: number, to: number): number {
  let at = from;
  // Most that differ do so at once.
  const soon = Math.min(to, from + period);
  while (at < soon && bytes[at] === bytes[at - period]) at++;
  if (at === soon && to - at >= FEWEST_VIEWED) {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    while (at + 4 <= to && view.getInt32(at, true) === view.getInt32(at - period, true)) at += 4;
  }
  while (at < to && bytes[at] === bytes[at - period]) at++;
  return at;
}

/** How many of the numbers at `first`, `first + step` and so on are equal before one differs, up to `most`. */
export function countEqual(numbers: Float64Array, first: number, step: number, most: number): number {
  const value = numbers[first];
  let count = 0;
  for (let at = first; count < most && numbers[at] === value; at += step) count++;
  return count;
}
