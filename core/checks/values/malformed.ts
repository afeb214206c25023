// Words that stand among the values but are no numbers.
import type { Span } from '../../format/span';
import * as ValueKind from '../../format/value-kind';
import { writtenKinds } from '../../format/text/value-scan';
import { t } from '../../l10n';
import { quoted } from '../../wording';
import { affecting, type Diagnostic, diagnostic, type Fix, folded } from '../diagnostic';
import type { Subject } from '../subject';
import { effectsOfMalformed } from './effects';

export interface MalformedWord extends Span {
  /** Its index among the values as they were written. */
  readonly source: number;
  /** False if it may be several values run together, or none, as opposed to one with a wrong character. */
  readonly isOneValue: boolean;
}

const FULL_WIDTH = /[\uff01-\uff5e\u3001\u3002\u2212\u30fc]/;
const ONE_VALUE = /^[+-]?\d\w*(?:\.[\w#]*)?$/;
const C_RUNTIME_NAN = /#|^[+-]?(?:nan|inf)/i;
const PLAIN_NUMBERS = /^[\s,;]*(?:[+-]?\d+(?:\.\d*)?(?:[\s,;]+|$))*$/;
/** What an input method gives for the keys `,` `.` and `-`. Unicode's own folding leaves these alone. */
const IME_PUNCTUATION: Partial<Record<string, string>> = { '、': ',', '。': '.', ー: '-', '−': '-' };
const LONGEST_RETYPED = 1000;

/** Goes by the text, because a repair may have dropped a word or taken it for a count. */
export function malformedWordsIn({ piece, places }: Subject): MalformedWord[] {
  // A tidy text has none.
  if (piece.writing?.isTidy) return [];
  const kinds = writtenKinds(piece);
  const words: MalformedWord[] = [];
  for (let source = -1; (source = kinds.indexOf(ValueKind.Malformed, source + 1)) >= 0;) {
    const { start, end } = places.writtenSpan(source);
    words.push({ source, start, end, isOneValue: ONE_VALUE.test(places.text({ start, end })) });
  }
  return words;
}

export function reportMalformed(subject: Subject, words: readonly Span[]): Diagnostic[] {
  return folded(
    words,
    ({ start, end }) => ({ start, end }),
    (_, span) => {
      const word = subject.textAt(span);
      const message =
        word === undefined ? t('A value is NaN or infinite. It has to be a finite number.') : explain(word);
      const found = diagnostic('number-malformed', span, message, retype(subject, words));
      if (word === undefined) return found;
      const areAllNaN = words.every((each) => C_RUNTIME_NAN.test(subject.places.text(each)));
      return affecting(found, effectsOfMalformed(subject.piece, areAllNaN));
    },
  );
}

function explain(word: string): string {
  const fullWidth = FULL_WIDTH.exec(word)?.[0];
  if (fullWidth === '\u2212')
    return t('{0} is not a number: its minus is the typographic U+2212. Type a hyphen instead.', quoted(word));
  if (fullWidth)
    return t(
      '{0} is not a number: {1} is full-width. Switch the IME off and type it again.',
      quoted(word),
      quoted(fullWidth),
    );
  if (C_RUNTIME_NAN.test(word))
    return t('{0} is not a number: the exporter wrote NaN or infinity. Write a finite number.', quoted(word));
  return t(
    '{0} is not a number. Write digits with an optional sign and decimal point, such as 12 or -0.5.',
    quoted(word),
  );
}

/** A way to mend a word, which gives nothing for one that it does not apply to. */
interface Remedy extends Omit<Fix, 'edits'> {
  readonly mend: (word: string) => string | undefined;
}

const remedies = (): Remedy[] => [
  {
    title: t('Change to half-width characters'),
    titleForAll: t('Change all numbers to half-width'),
    isSafe: true,
    mend: inAscii,
  },
  { title: t('Remove the suffix f'), isSafe: true, mend: (word) => /^([+-]?\d*\.\d+|[+-]?\d+\.)f$/i.exec(word)?.[1] },
  { title: t('Change to 0.0'), isSafe: false, mend: (word) => (C_RUNTIME_NAN.test(word) ? '0.0' : undefined) },
];

function retype({ places }: Subject, words: readonly Span[]): Fix[] {
  return remedies().flatMap(({ mend, ...fix }) => {
    const mended = ({ start, end }: Span): string | undefined =>
      end - start <= LONGEST_RETYPED ? mend(places.text({ start, end })) : undefined;
    if (words.some((word) => mended(word) === undefined)) return [];
    return { ...fix, edits: () => words.map(({ start, end }) => ({ start, end, text: mended({ start, end }) ?? '' })) };
  });
}

function inAscii(word: string): string | undefined {
  if (!FULL_WIDTH.test(word)) return undefined;
  const ascii = word.normalize('NFKC').replace(/[^ -~]/g, (char) => IME_PUNCTUATION[char] ?? char);
  return PLAIN_NUMBERS.test(ascii) ? ascii : undefined;
}
