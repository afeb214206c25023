/**
 * One number, at index 0. The engine puts a fraction that is passed to a function on the heap, unless it happens to
 * inline the call. So what runs for each track of each frame hands its numbers on in cells, and allocates nothing.
 */
export type Cell = Float64Array;

export function createCell(): Cell {
  return new Float64Array(1);
}
