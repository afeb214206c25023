import * as vscode from 'vscode';
import { LANGUAGE, MODEL_NAME } from '../documents';
import type { Move } from './paths';

/** A draft closes right after it has been saved, unless the file that was saved merely has the same text. */
const CLOSING_MILLISECONDS = 5000;

/** Tells when a file or a folder is renamed, and when an untitled model is saved under its first name. */
export function onDidMoveModel(listener: (moves: readonly Move[]) => void): vscode.Disposable {
  const { workspace } = vscode;
  const copies = new WeakMap<vscode.TextDocument, { readonly uri: vscode.Uri; readonly at: number }>();
  return vscode.Disposable.from(
    workspace.onDidRenameFiles(({ files }) => {
      listener(files);
    }),
    // No event links a draft to the file that it becomes, and it is emptied before it closes.
    workspace.onDidSaveTextDocument((saved) => {
      if (saved.languageId !== LANGUAGE && !MODEL_NAME.test(saved.uri.path)) return;
      for (const draft of workspace.textDocuments) {
        const isCopy = draft.isUntitled && essenceOf(draft) === essenceOf(saved);
        if (isCopy) copies.set(draft, { uri: saved.uri, at: Date.now() });
      }
    }),
    workspace.onDidCloseTextDocument((draft) => {
      const copy = copies.get(draft);
      if (copy && Date.now() - copy.at < CLOSING_MILLISECONDS) listener([{ oldUri: draft.uri, newUri: copy.uri }]);
    }),
  );
}

/** Saving may change line ends and trim white space. */
function essenceOf(document: vscode.TextDocument): string {
  return document.getText().replace(/\s+/g, '');
}
