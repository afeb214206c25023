import { t } from './l10n';

const LONGEST_QUOTE = 60;
/** The words that join a list are spaced for Latin names. */
const SPACE_BETWEEN_IDEOGRAPHS = /(?<=[\u3040-\u9fff]) (?=[\u3040-\u9fff])/g;

/** "1 key", "2 keys". For the command, which only speaks English. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}

/** "a, b and c". */
export function allOf(items: readonly string[]): string {
  return listed(items, (first, last) => t('{0} and {1}', first, last));
}

/** "a, b or c". */
export function oneOf(items: readonly string[]): string {
  return listed(items, (first, last) => t('{0} or {1}', first, last));
}

function listed(items: readonly string[], withLast: (first: string, last: string) => string): string {
  if (items.length < 2) return items.join('');
  const first = items.slice(0, -1).reduce((list, item) => t('{0}, {1}', list, item));
  return withLast(first, items[items.length - 1]).replace(SPACE_BETWEEN_IDEOGRAPHS, '');
}

/** Joins those that are there. Japanese and Chinese put no space after their own full stop. */
export function sentences(...parts: (string | undefined)[]): string {
  return parts.reduce<string>(
    (text, part) => (part ? text + (/(^|[。？）])$/.test(text) ? '' : ' ') + part : text),
    '',
  );
}

/** Text from a file, made fit for a one-line message. */
export function quoted(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  // VS Code makes a link of [text](command:name) in a notification. A word joiner, which is not seen, prevents that.
  return `"${printable(shown).replaceAll('](', ']\u2060(')}"`;
}

/** Replaces what could steer a terminal or reorder a line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, '\uFFFD');
}

/** A number for people: no float noise, no trailing zeros, no "-0". */
export function rounded(value: number, decimals = 3): string {
  return String(Number(value.toFixed(decimals)));
}

/** What went wrong, whatever was thrown. */
export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
