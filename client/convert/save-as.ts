// VS Code does not say where the text of a "Save As" comes from, so the source is known by having the same text.
import * as vscode from 'vscode';
import { encodingLabel } from '../../core/format/encoding-labels';
import type { Storage } from '../../core/format/write/editing';
import { t } from '../../core/l10n';
import { TEXT_VIEW_SCHEME } from '../../core/text-view';
import { isSameFile, plainFileNameOf } from '../documents';
import type { Origins } from './origins';

const NON_ASCII = /\P{ASCII}/gu;

/** How the text view is stored that `text` is being copied from, if UTF-8 would change the bytes of its names. */
export function storageOfSource(target: vscode.Uri, text: string, origins: Origins): Storage | undefined {
  const source = vscode.window.activeTextEditor?.document;
  if (source?.uri.scheme !== TEXT_VIEW_SCHEME || isSameFile(source.uri, target)) return undefined;
  const storage = origins.of(source.uri)?.storage;
  if (!storage || storage.codePage === 'utf8' || text.search(NON_ASCII) < 0) return undefined;
  return withoutLayout(source.getText()) === withoutLayout(text) ? storage : undefined;
}

/** A copy that is saved to another file system, as with "Show Local", is written by VS Code alone. */
export function warnOfCopiesInUtf8(origins: Origins): vscode.Disposable {
  return vscode.workspace.onDidSaveTextDocument((document) => {
    if (document.uri.scheme === TEXT_VIEW_SCHEME || !isUtf8(document)) return;
    const source = storageOfSource(document.uri, document.getText(), origins);
    if (!source) return;
    void vscode.window.showWarningMessage(
      t(
        '{0} was saved in UTF-8, but the names of the model were in {1}, so a game may not find its textures. Click UTF-8 in the status bar, and save it with that encoding.',
        plainFileNameOf(document.uri),
        encodingLabel(source.codePage),
      ),
    );
  });
}

export function isUtf8({ encoding }: vscode.TextDocument): boolean {
  return encoding.startsWith('utf8');
}

/** Saving may format the copy. */
function withoutLayout(text: string): string {
  return text.replace(/\s+/g, '');
}
