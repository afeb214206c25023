import { memberOf, numbersOf } from '../../format/members';
import { t } from '../../l10n';
import { type Diagnostic, diagnostic, replacement } from '../diagnostic';
import { isIntact, type Subject } from '../subject';

const ALPHA = 3;

export function checkOpacity(subject: Subject): Diagnostic[] {
  const { piece, places } = subject;
  if (!isIntact(piece) || numbersOf(piece, 'faceColor')[ALPHA] !== 0) return [];
  const at = memberOf(piece, 'faceColor').start + ALPHA;
  if (!subject.isNumber(at)) return [];
  const span = places.span(at);
  const message = t('The alpha of this material is 0, so a game that blends by it shows nothing. 1.0 is opaque.');
  return [diagnostic('material-invisible', span, message, [replacement(t('Make the material opaque'), span, '1.0')])];
}
