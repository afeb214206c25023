import { lastAtMost } from '../../search';

/** Stands for the index in the file of a value that is not in the file. */
export const INVENTED = -1;

/** Which of the written values the repaired ones are. They come in stretches, which a repair has kept in order. */
export interface Sources {
  /** The index at which each stretch starts, and lastly the number of values. */
  readonly starts: readonly number[];
  /** The index in the file of the first value of each, or `INVENTED` for all its values. */
  readonly origins: readonly number[];
}

/** The index in the file of the value at `index`. One that is out of range stays as it is. */
export function sourceOf({ starts, origins }: Sources, index: number): number {
  const stretch = lastAtMost(starts, index);
  if (stretch < 0 || stretch === origins.length) return index;
  return origins[stretch] === INVENTED ? INVENTED : origins[stretch] + index - starts[stretch];
}

/** Where the value that is written at `source` has got to, or -1 if it was dropped. */
export function indexOfSource({ starts, origins }: Sources, source: number): number {
  const stretch = origins.findIndex(
    (origin, i) => origin !== INVENTED && origin <= source && source - origin < starts[i + 1] - starts[i],
  );
  return stretch < 0 ? -1 : starts[stretch] + source - origins[stretch];
}
