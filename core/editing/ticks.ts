import { t } from '../l10n';
import { Refusal } from './refusal';

/** A time is a DWORD, but some loaders read it with a sign. */
export const LAST_TICK = 2 ** 31 - 1;

/** The nearest time that a key can have. */
export function wholeTick(time: number): number {
  const tick = Math.round(time);
  if (tick >= 0 && tick <= LAST_TICK) return Math.abs(tick);
  throw new Refusal(t('A key would be at tick {0}, but ticks run from 0 to {1}.', tick, LAST_TICK));
}
