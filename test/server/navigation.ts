import { createHash } from 'node:crypto';
import type { ClientCapabilities, Range } from 'vscode-languageserver';
import { readText } from '../../core/format/document';
import { editText } from '../../core/format/span';
import { spanOf } from '../../server/documents';
import { HEADER } from '../models';
import { startEditor } from './editor';

export const MODEL_URI = 'file:///nowhere/model.x';
export const GUID = '<11111111-2222-3333-4444-555555555555>';

/** Opens the body of a file in which ‸ is the cursor, and « and » are around what a test expects to be found. */
export async function openMarked(marked: string, capabilities: ClientCapabilities = {}, uri = MODEL_URI) {
  const body = marked.replace(/[«»]/g, '');
  const text = HEADER + body.replace('‸', '');
  const document = readText(text);
  const position = document.lines.positionAt(HEADER.length + Math.max(0, body.indexOf('‸')));
  const editor = await startEditor({ capabilities });
  await editor.open(uri, text);
  return {
    ...editor,
    position,
    expected: marked.replace('‸', ''),
    ask: <Result>(method: string, params = {}) =>
      editor.client.sendRequest<Result>(`textDocument/${method}`, { textDocument: { uri }, position, ...params }),
    textIn: (range: Range) => text.slice(spanOf(document, range).start, spanOf(document, range).end),
    /** The body with « and » around each range. */
    marking: (ranges: Range[]) => {
      const spans = ranges.map((range) => spanOf(document, range));
      const edits = spans.map((span) => ({ ...span, text: `«${text.slice(span.start, span.end)}»` }));
      return editText(text, edits).slice(HEADER.length);
    },
    /** The body after the edits. */
    edited: (edits: { range: Range; newText: string }[]) =>
      editText(
        text,
        edits.map(({ range, newText }) => ({ ...spanOf(document, range), text: newText })),
      ).slice(HEADER.length),
  };
}

/** Bytes that cannot be compressed, and are the same on every run. */
export function noise(length: number): Uint8Array {
  return createHash('shake128', { outputLength: length }).digest();
}
