// Every text for people passes through here. The English text is the key, so it has to be a literal at the call.
import * as l10n from '@vscode/l10n';

/** From each English text to its translation, as in `l10n/bundle.l10n.ja.json`. */
export type Translations = Readonly<Record<string, string>>;

type Filling = string | number;

/** Each program calls this once, before it words anything. So no text may be worded while a module loads. */
export function useTranslations(translations: Translations | undefined): void {
  l10n.config({ contents: translations ?? {} });
}

/** A text in the user's language, with `{0}`, `{1}` and so on filled in. */
export function t(english: string, ...fillings: Filling[]): string {
  return l10n.t(english, ...fillings);
}

/** As `t`, for a text whose English depends on a count, which is `{0}`. */
export function tn(count: number, one: string, other: string, ...fillings: Filling[]): string {
  return l10n.t(count === 1 ? one : other, count, ...fillings);
}

/** For the few texts that are kept as data. `scripts/lib/texts.mjs` has to know where to find their literals. */
export function translate(english: string): string {
  return l10n.t(english);
}
