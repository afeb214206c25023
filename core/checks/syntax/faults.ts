// What the reader could not make sense of in a piece.
import type { Fault, FaultCode, Oddity, Piece } from '../../format/piece';
import { liesIn, type TextEdit } from '../../format/span';
import { sliceable } from '../../format/text/excerpts';
import { t } from '../../l10n';
import { type Diagnostic, diagnostic, type Fix, folded, replacement, safeFix } from '../diagnostic';
import { groupBy, hasUntypedValues } from '../objects';

/** What would cut a name short once it has no quotes, as the comment sign does in "Material #25". */
const ENDS_BARE_NAME = /[#;,<]|\/[/*]/;

const FIXES: Partial<Record<FaultCode | Oddity, (faults: readonly Fault[], piece: Piece) => Fix[]>> = {
  'header-version': ([{ start, end }]) => [
    safeFix(t('Change the version to 0303'), () => [{ start, end, text: '0303' }]),
  ],
  'false-space': respace,
  'quoted-name': unquote,
  'lone-brace': unbrace,
  'comment-block': recomment,
  'string-unclosed': closeString,
};

export function reportFaults(piece: Piece): Diagnostic[] {
  const sorts = groupBy(piece.faults, ({ code, oddity }) => oddity ?? code);
  return [...sorts].flatMap(([sort, alike]) =>
    folded(
      alike,
      ({ start, end }) => ({ start, end }),
      ({ code, message }, span) => diagnostic(code, span, message, FIXES[sort]?.(alike, piece)),
    ),
  );
}

function respace(spaces: readonly Fault[]): Fix[] {
  const edits: Fix['edits'] = () => spaces.map(({ start, end }) => ({ start, end, text: ' '.repeat(end - start) }));
  return [
    {
      ...safeFix(t('Change to ordinary spaces'), edits),
      titleForAll: t('Change to ordinary spaces in the whole file'),
    },
  ];
}

/** Never safe, as it may be a string whose object has lost its type or its brace. */
function unquote([fault]: readonly Fault[], { text }: Piece): Fix[] {
  const name = text.slice(fault.start + 1, fault.end - 1);
  return ENDS_BARE_NAME.test(name) ? [] : [replacement(t('Remove the quotes'), fault, name)];
}

/** Values after a brace that has no type before it show that it is the type that is missing. */
function unbrace([brace]: readonly Fault[], piece: Piece): Fix[] {
  return hasUntypedValues(piece) ? [] : [replacement(t('Remove this {'), brace, '')];
}

/** A quote that has nothing after it may as well be the closing one, or one too many. */
function closeString([fault]: readonly Fault[], piece: Piece): Fix[] {
  const written = sliceable(piece).slice(fault.start, fault.end).trimEnd();
  const end = fault.start + written.length;
  return /^"[^,]/.test(written) ? [replacement(t('Add the closing "'), { start: end, end }, '"')] : [];
}

function recomment(faults: readonly Fault[], piece: Piece): Fix[] {
  const { text } = piece;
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
  // A name on the line below its type may be read as the start of another object.
  const lowersName = piece.kind === 'object' && faults[0].start < piece.nameSpan.end;
  const splitsName = piece.kind === 'reference' && faults.some((fault) => liesIn(fault, piece.nameSpan));
  return [{ title: t('Change to // comments'), isSafe: !lowersName && !splitsName, edits: () => faults.map(editOf) }];
}
