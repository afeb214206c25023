import { t } from '../l10n';
import type { KeyType } from './keys';

/** As it stands inside a sentence. */
export function keyTypeLabel(name: KeyType['name']): string {
  return { rotation: t('rotation'), scale: t('scale'), translation: t('translation'), matrix: t('matrix') }[name];
}
