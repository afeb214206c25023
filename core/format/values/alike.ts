// Exporters write row after row alike. Seeing that takes a fraction of the time that looking at each row does, as the
// engine runs one long loop much faster than many short ones.

/** The first index from `from` on whose byte is not the one `period` places before it, or else `to`. */
export function endOfRepeats(bytes: Uint8Array, period: number, from: number, to: number): number {
  let at = from;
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
