import type { ClientCapabilities, Position, Range, TextEdit } from 'vscode-languageserver';
import { readText } from '../../../core/format/document';
import { editText } from '../../../core/format/span';
import { spanOf } from '../../../server/documents';
import { HEADER } from '../../models';
import { startEditor } from '../editor';

const CURSOR = '‸';

interface Setup {
  capabilities?: ClientCapabilities;
  settings?: () => unknown;
  folder?: string;
  uri?: string;
}

/** Opens the text after a header. A ‸ in it marks the cursor. */
export async function openFile(marked: string, { uri = 'untitled:model.x', ...setup }: Setup = {}) {
  const editor = await startEditor(setup);
  const text = HEADER + marked.replace(CURSOR, '');
  const document = readText(text);
  const position: Position = document.lines.positionAt(HEADER.length + Math.max(0, marked.indexOf(CURSOR)));
  await editor.open(uri, text);
  return {
    editor,
    uri,
    text,
    position,
    /** The lines from `first` up to `end`. */
    lines: (first = 0, end = 1e6): Range => ({
      start: { line: first, character: 0 },
      end: { line: end, character: 0 },
    }),
    ask: <Result>(method: string, params: object = {}) =>
      editor.client.sendRequest<Result>(`textDocument/${method}`, { textDocument: { uri }, position, ...params }),
    textIn: (range: Range) => text.slice(spanOf(document, range).start, spanOf(document, range).end),
    /** The text after these edits, without its header. */
    edited: (edits: readonly TextEdit[]) =>
      editText(
        text,
        edits.map(({ range, newText }) => ({ ...spanOf(document, range), text: newText })),
      ).slice(HEADER.length),
  };
}

/** A mesh with one row to a line, whose faces have three and four corners in turn. */
export function longMesh(rows: number) {
  const vertices = Array.from({ length: rows }, (_, i) => `${i}.0;0.0;0.0;`);
  const faces = Array.from({ length: rows }, (_, i) => (i % 2 ? `4;${i},0,1,2;` : `3;${i},0,1;`));
  return `Mesh {\n${rows};\n${vertices.join(',\n')};\n${rows};\n${faces.join(',\n')};\n}\n`;
}
