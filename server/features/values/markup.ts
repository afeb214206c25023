import { type MarkupContent, MarkupKind } from 'vscode-languageserver';

/** Our Markdown, for an editor that takes `formats`. As plain text it loses its marks. */
export function markup(markdown: string, formats: readonly MarkupKind[] | undefined): MarkupContent | string {
  if (formats?.includes(MarkupKind.Markdown)) return { kind: MarkupKind.Markdown, value: markdown };
  return markdown.replace(/\\([!-/:-@[-`{-~])|\*\*|`| +$/gm, '$1');
}
