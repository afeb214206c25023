import type {
  Range,
  TextDocumentContentChangeEvent,
  TextDocumentItem,
  VersionedTextDocumentIdentifier,
} from 'vscode-languageserver';
import { readText, XDocument } from '../core/format/document';
import { type Draft, draftEdits } from '../core/format/edit';
import { encodingNamed } from '../core/format/encoding';
import { roughDraftOf } from '../core/format/reread';
import type { Span, TextEdit } from '../core/format/span';
import { TextReading } from '../core/format/text/text-reading';

export interface OpenDocument {
  readonly version: number;
  readonly document: XDocument;
}

interface Waiting {
  readonly version: number;
  draft: Draft;
  /** Those that are not in the draft yet. */
  readonly changes: TextDocumentContentChangeEvent[];
  reading?: TextReading;
}

/** The editor's text documents. There is no second copy of their text: changes go straight to the pieces. */
export class OpenDocuments {
  private readonly byUri = new Map<string, OpenDocument>();
  /** Changes wait until somebody asks for the document, so that keystrokes which have queued up are read as one. */
  private readonly waiting = new Map<string, Waiting>();

  get uris(): Iterable<string> {
    return this.byUri.keys();
  }

  get(uri: string): OpenDocument | undefined {
    this.catchUp(uri, Infinity);
    return this.byUri.get(uri);
  }

  /**
   * Applies the changes that wait, and tells whether that is done. If the whole file has to be read again, it pauses
   * after so many characters. The next call goes on from there, unless a newer change has made that reading stale.
   */
  catchUp(uri: string, characters: number): boolean {
    const open = this.byUri.get(uri);
    const waiting = this.waiting.get(uri);
    if (!open || !waiting) return true;
    waiting.draft = draftChanges(waiting.draft, waiting.changes.splice(0));
    let { document } = waiting.draft;
    if (waiting.draft.isRough) {
      waiting.reading ??= new TextReading(document.textOf());
      if (!waiting.reading.readOn(characters)) return false;
      document = new XDocument(waiting.reading.pieces);
    }
    this.waiting.delete(uri);
    this.byUri.set(uri, { version: waiting.version, document: document.storedLike(open.document) });
    return true;
  }

  /** Unlike `get`, this reads nothing. */
  versionOf(uri: string): number | undefined {
    return (this.waiting.get(uri) ?? this.byUri.get(uri))?.version;
  }

  open({ uri, version, text }: TextDocumentItem): void {
    this.waiting.delete(uri);
    this.byUri.set(uri, { version, document: readText(text) });
  }

  change({ uri, version }: VersionedTextDocumentIdentifier, changes: readonly TextDocumentContentChangeEvent[]): void {
    const open = this.byUri.get(uri);
    if (!open) return;
    const earlier = this.waiting.get(uri) ?? { draft: { document: open.document, isRough: false }, changes: [] };
    this.waiting.set(uri, { version, draft: earlier.draft, changes: [...earlier.changes, ...changes] });
  }

  /** By VS Code's ids, in which UTF-16 always has a byte order mark. */
  setEncoding(uri: string, id: string): void {
    const open = this.get(uri);
    const encoding = encodingNamed(id);
    const origin = encoding && { isBinary: false, encoding, hasByteOrderMark: /^utf(8bom|16)/.test(id) };
    if (open) this.byUri.set(uri, { ...open, document: open.document.storedAs(origin) });
  }

  close(uri: string): void {
    this.byUri.delete(uri);
    this.waiting.delete(uri);
  }
}

/**
 * Each change counts in the text that the one before has left. Editors send a "replace all" from the bottom up, though,
 * and changes in that order do not move each other, so they are applied together. So is a word as it is typed.
 */
export function draftChanges(original: Draft, changes: readonly TextDocumentContentChangeEvent[]): Draft {
  let draft = original;
  let batch: TextEdit[] = [];
  for (const change of changes) {
    if (!('range' in change)) {
      [draft, batch] = [roughDraftOf(change.text), []];
      continue;
    }
    const previous = batch.at(-1);
    const joined = previous && typedOn(draft.document, previous, change.range, change.text);
    if (joined) {
      batch[batch.length - 1] = joined;
      continue;
    }
    if (previous && spanOf(draft.document, change.range).end >= previous.start)
      [draft, batch] = [draftEdits(draft, batch), []];
    batch.push({ ...spanOf(draft.document, change.range), text: change.text });
  }
  return batch.length > 0 ? draftEdits(draft, batch) : draft;
}

/** One edit that does what `edit` and then a change do, if that change ends in the text that `edit` puts into a line. */
function typedOn({ lines }: XDocument, edit: TextEdit, { start, end }: Range, text: string): TextEdit | undefined {
  const { line, character } = lines.positionAt(edit.start);
  const [from, to] = [start.character - character, end.character - character];
  const isOnItsLine = start.line === line && end.line === line && !/[\r\n]/.test(edit.text);
  // An edit that leaves its line empty may have joined a CR and an LF.
  if (!isOnItsLine || character + edit.text.length === 0 || from > to || to < 0 || to > edit.text.length)
    return undefined;
  const kept = edit.text.slice(0, Math.max(0, from));
  return { start: edit.start + Math.min(0, from), end: edit.end, text: kept + text + edit.text.slice(to) };
}

export function spanOf({ lines }: XDocument, range: Range): Span {
  const [start, end] = [lines.offsetAt(range.start), lines.offsetAt(range.end)];
  return { start: Math.min(start, end), end: Math.max(start, end) };
}

export function rangeOf({ lines }: XDocument, { start, end }: Span): Range {
  return { start: lines.positionAt(start), end: lines.positionAt(end) };
}
