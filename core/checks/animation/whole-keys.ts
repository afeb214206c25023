import type { KeyList } from '../../scene/keys';
import type { Subject } from '../subject';

/** Of some keys, or of all, those that needed no repair. */
export function wholeKeys({ piece }: Subject, { starts }: KeyList, among = [...starts.keys()]): number[] {
  const damaged = new Set(piece.values.miscounts.map(({ row }) => row));
  return damaged.size === 0 ? among : among.filter((key) => !damaged.has(key));
}
