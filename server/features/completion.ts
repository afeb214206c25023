import {
  type CompletionClientCapabilities,
  type CompletionItem,
  CompletionItemKind,
  type CompletionList,
  type CompletionParams,
  CompletionTriggerKind,
  InsertTextFormat,
  InsertTextMode,
} from 'vscode-languageserver';
import { lineEndOf } from '../../core/fixes/edits';
import { type Cursor, cursorAt } from '../../core/symbols/typing';
import { printable } from '../../core/wording';
import { rangeOf } from '../documents';
import { type Feature, forDocument } from '../feature';
import { numbered, withoutFields } from './completion/snippet';
import { suggest } from './completion/suggest';
import type { Suggestion } from './completion/suggestion';
import { textureNames } from './completion/textures';
import { markup } from './hover/markdown';

/** A longer list is narrowed by what is typed, and asked for again as that grows. */
const MOST_ITEMS = 500;

export const completion: Feature = ({ connection, documents, workspace, client }) => {
  connection.onCompletion(
    forDocument(documents, async (document, { textDocument, position, context }: CompletionParams) => {
      const cursor = cursorAt(document, document.lines.offsetAt(position));
      if (!cursor) return undefined;
      const isTriggered = context?.triggerKind === CompletionTriggerKind.TriggerCharacter;
      const found = await suggest(cursor, isTriggered, (typed) => textureNames(typed, textDocument.uri, workspace));
      return listOf(found, cursor, client.textDocument?.completion);
    }),
  );
  return { completionProvider: { triggerCharacters: ['{', '"', '/', '\\'] } };
};

function listOf(
  all: Suggestion[],
  cursor: Cursor,
  abilities: CompletionClientCapabilities | undefined,
): CompletionList {
  const { document, span, typed } = cursor;
  const { snippetSupport, documentationFormat } = abilities?.completionItem ?? {};
  const isIncomplete = all.length > MOST_ITEMS;
  const matches = ({ label, filterText = label }: Suggestion): boolean =>
    filterText.toLowerCase().includes(typed.toLowerCase());
  const shown = isIncomplete ? all.filter(matches).slice(0, MOST_ITEMS) : all;
  const range = rangeOf(document, span);

  const items = shown.map(({ label, kind, snippet, filterText, detail, markdown, recount }, rank): CompletionItem => ({
    label: printable(label),
    // The first version of the protocol has no kind for a folder, nor any after it.
    kind: (abilities?.completionItemKind?.valueSet ?? kind <= CompletionItemKind.Reference) ? kind : undefined,
    detail: detail && printable(detail),
    documentation: markdown && markup(markdown, documentationFormat),
    filterText,
    sortText: String(rank).padStart(String(MOST_ITEMS).length, '0'),
    additionalTextEdits: recount && [{ range: rangeOf(document, recount), newText: recount.text }],
    ...(snippetSupport
      ? { insertTextFormat: InsertTextFormat.Snippet, textEdit: { range, newText: numbered(snippet) } }
      : { insertTextMode: InsertTextMode.asIs, textEdit: { range, newText: plainText(snippet, cursor) } }),
  }));
  return { isIncomplete, items };
}

/** An editor indents a snippet by itself, but takes plain text as it comes. */
function plainText(snippet: string, { document, before }: Cursor): string {
  const indent = before.slice(0, before.length - before.trimStart().length);
  return withoutFields(snippet)
    .replaceAll('\t', indent.includes('\t') ? '\t' : '  ')
    .replaceAll('\n', lineEndOf(document) + indent);
}
