// Text with fields to tab through, in the snippet syntax of LSP. Lines end with "\n" and are indented by tabs.
import { rounded } from '../../../core/wording';

/** Where the cursor ends up. */
export const END = '$0';

const ESCAPE = /\\([$}\\])/g;
const ESCAPE_OR_FIELD = /\\([$}\\])|\$\{#:((?:\\.|[^}\\])*)\}|\$0/g;

/** Whatever comes from a file must pass through this or `field`. */
export function literal(text: string): string {
  return text.replace(/[$}\\]/g, '\\$&');
}

/** Fields get their numbers when the snippet is complete. */
export function field(text: string | number): string {
  return `\${#:${literal(String(text))}}`;
}

export function numbered(snippet: string): string {
  let count = 0;
  return snippet.replace(ESCAPE_OR_FIELD, (match) => match.replace(/^\$\{#/, () => `\${${++count}`));
}

export function withoutFields(snippet: string): string {
  return snippet.replace(ESCAPE_OR_FIELD, (_, escaped?: string, text = ''): string => {
    return escaped ?? String(text).replace(ESCAPE, '$1');
  });
}

export function object(heading: string, ...contents: string[]): string {
  return `${heading} {\n\t${contents.join('\n').replaceAll('\n', '\n\t')}\n}`;
}

export function oneLine(heading: string, values: string): string {
  return `${heading} { ${values} }`;
}

/** With a point, without which Direct3D takes it for raw bits. */
export function float(value: number): string {
  const text = rounded(value, 6);
  return text.includes('.') ? text : text.replace(/e|$/, '.0$&');
}

/** A count, and an array with one row to a line. */
export function countedRows(rows: readonly string[]): string {
  return rows.length === 0 ? '0;' : `${rows.length};\n${rows.join(',\n')};`;
}

/** Four lines of four, without the separators at the end. */
export function matrix(values: Float64Array): string {
  return [0, 4, 8, 12].map((row) => Array.from(values.subarray(row, row + 4), float).join()).join(',\n');
}
