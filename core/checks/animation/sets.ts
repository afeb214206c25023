import { memberOf } from '../../format/members';
import { typeSpan } from '../../format/piece';
import { t } from '../../l10n';
import { compressedSetOf } from '../../scene/compressed-set';
import { type Diagnostic, diagnostic } from '../diagnostic';
import { isIntact, type Subject } from '../subject';

export function checkTickRate(subject: Subject): Diagnostic[] {
  const { start, numbers } = memberOf(subject.piece, 'AnimTicksPerSecond');
  if (numbers.length === 0 || numbers[0] > 0 || !subject.isNumber(start)) return [];
  const message = t(
    'AnimTicksPerSecond is {0}, so time could never advance. Write the number of ticks in a second, such as 30 or 4800.',
    numbers[0],
  );
  return [diagnostic('tick-rate-invalid', subject.places.span(start), message)];
}

export function checkCompressedSet({ piece }: Subject): Diagnostic[] {
  if (!isIntact(piece)) return [];
  const { problem } = compressedSetOf(piece);
  return problem === undefined ? [] : [diagnostic('compressed-set-invalid', typeSpan(piece), problem)];
}
