// VS Code opens Shift-JIS or GBK as UTF-8 without a word, and the first save then destroys the text for good.
import * as vscode from 'vscode';
import { decodeText, detectEncoding, type TextEncoding } from '../core/format/encoding';
import { encodingLabel } from '../core/format/encoding-labels';
import { t } from '../core/l10n';
import { configuredEncoding, isModelText, LANGUAGE, plainFileNameOf } from './documents';

const LOST = '\uFFFD';
const LOCK = 'workbench.action.files.setActiveEditorReadonlyInSession';
const UNLOCK = 'workbench.action.files.resetActiveEditorReadonlyInSession';

/**
 * Makes a model that was decoded wrongly read-only, and offers to reopen it. A warning alone would not do: auto-save
 * and a plain Save both write the damage while it is still on the screen.
 */
export function guardEncodings(): vscode.Disposable {
  // By URI, as the lock outlasts the document.
  const locked = new Set<string>();
  const settled = new WeakSet<vscode.TextDocument>();

  // The commands that lock and unlock only work on the active editor.
  async function inspectActive(): Promise<void> {
    const document = vscode.window.activeTextEditor?.document;
    if (!document || settled.has(document)) return;
    const encoding = await betterEncodingOf(document);
    if (document !== vscode.window.activeTextEditor?.document) return;
    if (!encoding) {
      settled.add(document);
      if (locked.delete(document.uri.toString())) await vscode.commands.executeCommand(UNLOCK);
      return;
    }
    locked.add(document.uri.toString());
    await vscode.commands.executeCommand(LOCK);
    const discards = document.isDirty;
    const choice = await offerReopening(document, encoding);
    if (choice && document.isDirty && !discards) return inspectActive();
    if (!choice || !locked.delete(document.uri.toString())) return;
    settled.add(document);
    await vscode.window.showTextDocument(document, columnOf(document));
    await vscode.commands.executeCommand(UNLOCK);
    if (choice.reopens) await reopen(document, encoding);
  }

  void inspectActive();
  return vscode.Disposable.from(
    vscode.window.onDidChangeActiveTextEditor(inspectActive),
    // Without an edit, the text changes when the file is read again: from the disk, or in another encoding.
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges, reason }) => {
      if (document.languageId !== LANGUAGE || document.isDirty || contentChanges.length === 0 || reason) return;
      if (!locked.has(document.uri.toString()) && !contentChanges.some(({ text }) => text.includes(LOST))) return;
      settled.delete(document);
      void inspectActive();
    }),
  );
}

/** The encoding that loses fewer of the file's characters than the document has lost, if there is one. */
async function betterEncodingOf(document: vscode.TextDocument): Promise<TextEncoding | undefined> {
  if (document.languageId !== LANGUAGE || !isModelText(document)) return undefined;
  // Only a file that is stored can be reopened, which rules out the old side of a comparison.
  if (!vscode.workspace.fs.isWritableFileSystem(document.uri.scheme)) return undefined;
  const losses = lossesIn(document.getText());
  if (losses === 0) return undefined;
  try {
    const bytes = await vscode.workspace.fs.readFile(document.uri);
    const encoding = configuredEncoding(document.uri) ?? detectEncoding(bytes);
    return lossesIn(decodeText(bytes, encoding)) < losses ? encoding : undefined;
  } catch {
    return undefined;
  }
}

function lossesIn(text: string): number {
  return text.split(LOST).length - 1;
}

function offerReopening(
  document: vscode.TextDocument,
  encoding: TextEncoding,
): Thenable<{ reopens: boolean } | undefined> {
  const label = encodingLabel(encoding);
  const message = t(
    '{0} looks like {1}, but was opened in another encoding. Saving it would destroy every character shown as {2}, so it is read-only for now.',
    plainFileNameOf(document.uri),
    label,
    LOST,
  );
  const title = document.isDirty ? t('Discard Edits and Reopen as {0}', label) : t('Reopen as {0}', label);
  return vscode.window.showWarningMessage(
    message,
    { title, reopens: true },
    { title: t('Edit Anyway'), reopens: false },
  );
}

function columnOf(document: vscode.TextDocument): vscode.ViewColumn | undefined {
  return vscode.window.visibleTextEditors.find((editor) => editor.document === document)?.viewColumn;
}

async function reopen({ uri, isDirty }: vscode.TextDocument, encoding: TextEncoding): Promise<void> {
  if (isDirty) await vscode.commands.executeCommand('workbench.action.files.revert');
  await vscode.workspace.openTextDocument(uri, { encoding: encoding === 'big5' ? 'cp950' : encoding });
}
