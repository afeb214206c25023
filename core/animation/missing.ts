// The words for what a mix names and its files do not have.
import { t, tn } from '../l10n';
import { quoted } from '../wording';
import type { Library } from './library';
import type { Mix, SetReference } from './mix';

export type FrameUse = 'mask' | 'manual';
export type SetUse = 'play' | 'base';

const SETS_LISTED = 8;

export function missingFrame(name: string, use: FrameUse): string {
  return use === 'mask'
    ? t('The mix masks the frame {0}, which the model does not have.', quoted(name))
    : t('The mix sets by hand the frame {0}, which the model does not have.', quoted(name));
}

export function missingSet({ set, link }: SetReference, use: SetUse, library: Library, mix: Mix): string {
  const entries = library.entries.filter((each) => link === undefined || each.link?.file === link);
  const names = entries
    .slice(0, SETS_LISTED)
    .map((each) => quoted(each.set.name))
    .join(', ');
  const list = entries.length > SETS_LISTED ? t('{0} and more', names) : names;
  const wanted = typeof set === 'number' ? t('number {0}, counting from 0', set) : quoted(set);
  const present = entries.length === 0 ? t('0 sets') : tn(entries.length, '{0} set: {1}', '{0} sets: {1}', list);
  if (link !== undefined) {
    return use === 'play'
      ? t('The mix plays set {0}, but the link {1} has {2}.', wanted, quoted(link), present)
      : t('The mix takes a base from set {0}, but the link {1} has {2}.', wanted, quoted(link), present);
  }
  if (mix.links.length > 0) {
    return use === 'play'
      ? t('The mix plays set {0}, but the model and its links have {1}.', wanted, present)
      : t('The mix takes a base from set {0}, but the model and its links have {1}.', wanted, present);
  }
  return use === 'play'
    ? t('The mix plays set {0}, but the model has {1}.', wanted, present)
    : t('The mix takes a base from set {0}, but the model has {1}.', wanted, present);
}
