import type { Encoding } from '../../core/format/header';
import { t } from '../../core/l10n';
import { printable } from '../../core/wording';

export function formatLabel(encoding: Encoding): string {
  return { txt: t('Text'), bin: t('Binary'), tzip: t('Compressed text'), bzip: t('Compressed binary') }[encoding];
}

/** A message quotes the file, and a notification would turn "[text](address)" into a link. */
export function withoutLinks(message: string): string {
  return printable(message).replaceAll('](', '] (');
}
