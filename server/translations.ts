import type { Translations } from '../core/l10n';
import { readPackaged } from './host';

/** Editors pass on the user's locale as they find it: "ja", "ja-JP", "zh-Hans" or "zh_CN.UTF-8". */
const LOCALES = {
  ja: /^ja([-_.]|$)/i,
  'zh-cn': /^zh([-_](cn|sg|hans)([-_.]|$)|$)/i,
};

/** The packaged translations, for an editor that sends none. */
export async function translationsFor(locale = ''): Promise<Translations | undefined> {
  const language = Object.entries(LOCALES).find(([, pattern]) => pattern.test(locale))?.[0];
  const text = language && (await readPackaged(`l10n/bundle.l10n.${language}.json`));
  return text ? (JSON.parse(text) as Translations) : undefined;
}
