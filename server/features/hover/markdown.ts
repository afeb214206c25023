// Whatever comes from a file must pass through `plain`, `sentence`, `bold` or `code` on its way into a hover.
import { type MarkupContent, MarkupKind } from 'vscode-languageserver';
import { t } from '../../../core/l10n';
import { printable, rounded } from '../../../core/wording';

const LONGEST_NAME = 40;
const LONGEST_CODE = 120;
const LONGEST_SENTENCE = 300;
const MOST_LISTED = 6;
const ASCII_PUNCTUATION = /[!-/:-@[-`{-~]/g;
const WORD_JOINER = '\u2060';

/** A name from a file, as text that no renderer takes for formatting, HTML or a link. */
export function plain(name: string): string {
  return harmless(name, LONGEST_NAME).replace(ASCII_PUNCTUATION, '\\$&');
}

/** As `plain`, for a message that may quote a file. */
export function sentence(text: string): string {
  return harmless(text, LONGEST_SENTENCE).replace(ASCII_PUNCTUATION, '\\$&');
}

/** Bold text. Space or punctuation must follow it, or a name that ends in punctuation would leave it open. */
export function bold(name: string): string {
  return `**${plain(name.trim() || t('(no name)'))}**`;
}

/** Inline code. Nothing can be escaped there, so it is fenced by more backticks than it holds in a row. */
export function code(text: string): string {
  const shown = harmless(text, LONGEST_CODE);
  const longestRun = Math.max(0, ...(shown.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longestRun + 1);
  return longestRun === 0 ? fence + shown + fence : `${fence} ${shown} ${fence}`;
}

function harmless(text: string, longest: number): string {
  const shown = text.length > longest ? `${text.slice(0, longest).replace(/[\uD800-\uDBFF]$/, '')}…` : text;
  // VS Code looks for $(icon) after the escapes are gone, and in code too.
  return printable(shown).replaceAll('$(', () => `$${WORD_JOINER}(`);
}

/** Only for our own text and for numbers. */
export function codeBlock(language: string, rows: readonly string[]): string {
  return ['```' + language, ...rows, '```'].join('\n');
}

/** Our Markdown, for an editor that takes `formats`. */
export function markup(markdown: string, formats: readonly MarkupKind[] | undefined): MarkupContent | string {
  return formats?.includes(MarkupKind.Markdown)
    ? { kind: MarkupKind.Markdown, value: markdown }
    : withoutMarks(markdown);
}

/** For an editor that cannot show Markdown. It only knows the marks that this file and the glossary write. */
export function withoutMarks(markdown: string): string {
  return markdown
    .replace(/^(?:```\w*|\|[-:|]+)$\n?/gm, '')
    .replace(
      /\\(.)|(`+) ?(.+?) ?\2|\*+| +$/gm,
      (_, escaped?: string, _fence?: string, inCode?: string) => escaped ?? inCode ?? '',
    );
}

/** A part of a hover, which is left out where it does not apply. */
export type Part = string | false | undefined;

export function paragraphs(...parts: Part[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** Lines of one paragraph, which take less height than a paragraph each. */
export function lines(...parts: Part[]): string {
  return parts.filter(Boolean).join('  \n');
}

/** The first few items, and how many are left out. */
export function listed<Item>(items: readonly Item[], describe: (item: Item) => string): string {
  const shown = items.slice(0, MOST_LISTED).map(describe).join(', ');
  return items.length > MOST_LISTED ? t('{0} and {1} more', shown, items.length - MOST_LISTED) : shown;
}

/** Marks what is under the pointer. The brackets match those in a grid, where nothing can be bold. */
export function markedIf(isMarked: boolean, markdown: string): string {
  return isMarked ? `**\\[${markdown}\\]**` : markdown;
}

/** A number of the file, to the six decimals that exporters write. NaN stands for one that could not be read. */
export function exact(value: number): string {
  return Number.isFinite(value) ? rounded(value, 6) : '?';
}

/** A number that we worked out: three decimals, or three digits if it is small. */
export function approximate(value: number): string {
  return exact(Number(Math.abs(value) < 0.1 ? value.toPrecision(3) : value.toFixed(3)));
}

export function tuple(values: Iterable<number>, format = approximate): string {
  return `(${Array.from(values, (value) => format(value)).join(', ')})`;
}
