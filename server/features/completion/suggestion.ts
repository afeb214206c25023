import type { CompletionItemKind } from 'vscode-languageserver';
import type { TextEdit } from '../../../core/format/span';

/** One entry of the list. The likeliest come first. */
export interface Suggestion {
  readonly label: string;
  readonly kind: CompletionItemKind;
  /** What replaces the word at the cursor, in the syntax of `snippet.ts`. */
  readonly snippet: string;
  /** What the typed text is held against, if not the label. */
  readonly filterText?: string;
  readonly detail?: string;
  readonly markdown?: string;
  /** Keeps a count elsewhere right. */
  readonly recount?: TextEdit;
}
