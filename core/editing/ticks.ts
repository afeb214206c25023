import { t, tn } from '../l10n';
import type { Block, Key } from './keys';
import { Refusal } from './refusal';

/** A time is a DWORD, but some loaders read it with a sign. */
const LAST_TICK = 2 ** 31 - 1;

/** The nearest time that a key can have. */
export function wholeTick(time: number): number {
  const tick = Math.round(time);
  if (tick >= 0 && tick <= LAST_TICK) return Math.abs(tick);
  throw new Refusal(t('A key would be at tick {0}, but ticks run from 0 to {1}.', tick, LAST_TICK));
}

/** The block with its times multiplied and rounded. Keys that were apart must stay apart. */
export function scaled<B extends Block>(block: B, factor: number): B {
  const keys = block.keys.map((key) => ({ ...key, time: wholeTick(key.time * factor) }));
  const at = keys.findIndex(
    ({ time }, i) => time === keys[i - 1]?.time && block.keys[i].time !== block.keys[i - 1].time,
  );
  if (at < 0) return { ...block, keys };
  throw new Refusal(
    t(
      'The keys at ticks {0} and {1} would both fall on tick {2}. Use a higher tick rate, or remove redundant keys first.',
      block.keys[at - 1].time,
      block.keys[at].time,
      keys[at].time,
    ),
  );
}

/** How many keys `scaled` has to move to a whole tick. */
export function countRounded(blocks: readonly Block[], factor: number): number {
  const isBetween = ({ time }: Key): boolean => Math.abs(time * factor - Math.round(time * factor)) > 1e-6;
  return blocks.reduce((sum, { keys }) => sum + keys.filter(isBetween).length, 0);
}

export function roundingNote(count: number): string | undefined {
  if (count === 0) return undefined;
  return tn(count, '{0} key was rounded to a whole tick.', '{0} keys were rounded to whole ticks.');
}

/** The greatest key time of a set that takes time. */
export function requireLength(blocks: readonly Block[]): number {
  const length = blocks.reduce((most, { keys }) => Math.max(most, keys[keys.length - 1].time), 0);
  if (length === 0) throw new Refusal(t('This set is a single pose: it has no key after tick 0.'));
  return length;
}
