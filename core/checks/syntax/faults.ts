// What the reader could not make sense of in a piece.
import type { Fault, FaultCode, Piece } from '../../format/piece';
import type { TextEdit } from '../../format/span';
import { isFalseSpace } from '../../format/text/scanner';
import { t } from '../../l10n';
import { type Diagnostic, diagnostic, type Fix, folded, replacement, safeFix } from '../diagnostic';
import { isValidName } from '../names/spelling';
import { groupBy } from '../objects';

const FIXES: Partial<Record<FaultCode, (faults: readonly Fault[], text: string) => Fix[]>> = {
  'header-version': ([{ start, end }]) => [
    safeFix(t('Change the version to 0303'), () => [{ start, end, text: '0303' }]),
  ],
  'text-unexpected': (faults, text) => [...respace(faults, text), ...unquote(faults, text)],
  'comment-block': recomment,
};

export function reportFaults({ faults, text }: Piece): Diagnostic[] {
  return [...groupBy(faults, ({ code }) => code)].flatMap(([code, alike]) =>
    folded(
      alike,
      ({ start, end }) => ({ start, end }),
      ({ message }, span) => diagnostic(code, span, message, FIXES[code]?.(alike, text)),
    ),
  );
}

function respace(faults: readonly Fault[], text: string): Fix[] {
  const spaces = faults.filter(({ start }) => isFalseSpace(text.charCodeAt(start)));
  if (spaces[0] !== faults[0]) return [];
  const edits: Fix['edits'] = () => spaces.map(({ start, end }) => ({ start, end, text: ' '.repeat(end - start) }));
  return [
    {
      ...safeFix(t('Change to ordinary spaces'), edits),
      titleForAll: t('Change to ordinary spaces in the whole file'),
    },
  ];
}

function unquote([{ start, end }]: readonly Fault[], text: string): Fix[] {
  // A string that stands alone is a value in the wrong place, and a piece of its own.
  if (start === 0 || text[start] !== '"') return [];
  const name = text.slice(start + 1, end - 1);
  const fix = replacement(t('Remove the quotes'), { start, end }, name);
  return [{ ...fix, isSafe: isValidName(name), titleForAll: t('Remove the quotes from all names') }];
}

function recomment(faults: readonly Fault[], text: string): Fix[] {
  // One that is never closed has taken in the rest of the file.
  if (faults.some(({ end }) => !text.includes('*/', end))) return [];
  const editOf = ({ start, end }: Fault): TextEdit => {
    const close = text.indexOf('*/', end);
    const lines = text
      .slice(end, close)
      .trimEnd()
      .replace(/\r\n|\r|\n/g, '\n//');
    const endsLine = /^[ \t]*[\r\n]/.test(text.slice(close + 2));
    return { start, end: close + 2, text: `//${lines}${endsLine ? '' : '\n'}` };
  };
  return [safeFix(t('Change to // comments'), () => faults.map(editOf))];
}
