// Which piece stands in which, as distances between pieces. Those stay true wherever an edit moves an object to.
import type { Change } from './versions';

export interface Distances {
  /** For each piece, how far back the innermost object starts that it closes or stands in; 0 at the top level. */
  readonly rises: Int32Array;
  /** For each object, how far on its last piece is; 0 for other pieces. */
  readonly spans: Int32Array;
}

export function blankDistances(length: number): Distances {
  return { rises: new Int32Array(length), spans: new Int32Array(length) };
}

/** The index of the piece at the top level that a piece belongs to. */
export function rootIndexOf({ rises }: Distances, index: number): number {
  let root = index;
  while (rises[root] > 0) root -= rises[root];
  return root;
}

/** Takes over all that lies outside a change, which must start and end at the top level. */
export function copyAround({ start, end, growth }: Change, old: Distances, into: Distances): void {
  for (const distances of ['rises', 'spans'] as const) {
    into[distances].set(old[distances].subarray(0, start));
    into[distances].set(old[distances].subarray(end - growth), end);
  }
}

/** A change, together with all the pieces that it has given another holder. */
export function withRenested({ start, end, growth }: Change, old: Distances, { rises }: Distances): Change {
  const staysPut = (index: number): boolean => {
    const rise = rises[index];
    // The way to a holder that stands before the change has grown with it.
    return old.rises[index - growth] === (rise > 0 && index - rise < start ? rise - growth : rise);
  };
  let [from, to] = [0, rises.length];
  while (from < start && rises[from] === old.rises[from]) from++;
  while (to > end && staysPut(to - 1)) to--;
  return { start: from, end: to, growth };
}
