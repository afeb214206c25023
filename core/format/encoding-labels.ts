import { t } from '../l10n';
import type { TextEncoding } from './encoding';

export function encodingLabel(encoding: TextEncoding): string {
  const labels: Record<TextEncoding, string> = {
    utf8: 'UTF-8',
    utf16le: 'UTF-16 LE',
    utf16be: 'UTF-16 BE',
    shiftjis: t('Japanese (Shift-JIS)'),
    gbk: t('Simplified Chinese (GBK)'),
    cp949: t('Korean (CP949)'),
    windows1252: t('Western (Windows-1252)'),
    big5: t('Traditional Chinese (Big5)'),
    windows1251: t('Cyrillic (Windows-1251)'),
  };
  return labels[encoding];
}
