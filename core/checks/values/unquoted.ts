// Values that stand where a string belongs, without the quotes that make one.
import type { Span, TextEdit } from '../../format/span';
import { t } from '../../l10n';
import { printable } from '../../wording';
import { type Diagnostic, diagnostic, folded } from '../diagnostic';
import type { Subject } from '../subject';

/** What an input method or a word processor gives for the key `"`. */
const IN_FALSE_QUOTES = /^[“”＂].*[“”＂]$/;

export function reportUnquoted(subject: Subject, indexes: readonly number[]): Diagnostic[] {
  const { places } = subject;
  const hasFalseQuotes = (span: Span): boolean => IN_FALSE_QUOTES.test(places.text(span));
  const edits = (): TextEdit[] =>
    indexes
      .map((index) => places.span(index))
      .filter(hasFalseQuotes)
      .flatMap(({ start, end }) => [start, end - 1].map((at) => ({ start: at, end: at + 1, text: '"' })));
  return folded(
    indexes,
    (index) => places.span(index),
    (index, span) => {
      const name = printable(subject.nameOf(index));
      return hasFalseQuotes(span)
        ? diagnostic(
            'value-type',
            span,
            t('{0} is a STRING, but these quotes are not plain ones. Type " instead.', name),
            [{ title: t('Change to half-width characters'), isSafe: false, edits }],
          )
        : diagnostic('value-type', span, t('{0} is a STRING, but this has no quotes. Put it between " and ".', name));
    },
  );
}
