import { typeSpan } from '../../format/piece';
import { standardNames } from '../../format/standard-templates';
import { t } from '../../l10n';
import { quoted } from '../../wording';
import { type Diagnostic, diagnostic, replacement } from '../diagnostic';
import { nearestName } from '../spelling';
import type { Subject } from '../subject';

/** From this length on, a name that is two edits from a standard one is no coincidence. */
const LONG_NAME = 10;

/** Exporters add templates of their own without declaring them, so only a near miss of a standard one is reported. */
export function checkTemplateName({ piece }: Subject): Diagnostic[] {
  const meant = nearestName(piece.type, standardNames, piece.type.length < LONG_NAME ? 1 : 2);
  if (meant === undefined) return [];
  const span = typeSpan(piece);
  const message = t('No template is called {0}. Did you mean {1}?', quoted(piece.type), meant);
  return [diagnostic('template-misspelt', span, message, [replacement(t('Change to {0}', meant), span, meant)])];
}
