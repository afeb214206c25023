// "X File: Edit as Text".
import * as vscode from 'vscode';
import { t } from '../../core/l10n';
import { TEXT_VIEW_SCHEME, textViewMount } from '../../core/text-view';
import { causeOf } from '../../core/wording';
import { fileNameOf, forEachDocument, openTextOf } from '../documents';
import type { LanguageServer } from '../language-server';
import { isBinaryModel } from '../uneditable';
import { viewerTabsOf } from '../viewer';
import { Origins } from './origins';
import { isUtf8, warnOfCopiesInUtf8 } from './save-as';
import { chosenModels } from './selection';
import { showStatus } from './status';
import { TextFileSystem } from './text-file-system';
import { TextViews } from './text-views';
import { withoutLinks } from './wording';

/** Whatever `files.encoding` says. */
const AS_UTF8 = { encoding: 'utf8' };

export function registerEditAsText(server: LanguageServer, memory: vscode.Memento): vscode.Disposable {
  const origins = new Origins(memory);
  const views = new TextViews(server, origins);
  return vscode.Disposable.from(
    vscode.workspace.registerFileSystemProvider(TEXT_VIEW_SCHEME, new TextFileSystem(views), { isCaseSensitive: true }),
    forEachDocument((document) => {
      if (document.uri.scheme !== TEXT_VIEW_SCHEME) return;
      if (!isUtf8(document) && !document.isDirty) void vscode.workspace.openTextDocument(document.uri, AS_UTF8);
      void origins.notice(document);
    }),
    vscode.workspace.onDidChangeTextDocument(({ document }) => {
      if (document.uri.scheme === TEXT_VIEW_SCHEME) void origins.notice(document);
    }),
    showStatus(origins),
    warnOfCopiesInUtf8(origins),
    vscode.commands.registerCommand('xfile.editAsText', async (clicked?: unknown, selected?: unknown) => {
      for (const model of await chosenModels(clicked, selected)) await editAsText(model, views);
    }),
  );
}

/** The text and its preview take the place of the viewer. */
async function editAsText(model: vscode.Uri, views: TextViews): Promise<void> {
  const view = model.with(textViewMount(model));
  try {
    const document = await vscode.window.withProgress(
      { location: vscode.ProgressLocation.Window, title: t('Reading the model') },
      async () => ((await isBinaryModel(model)) ? openView(view) : vscode.workspace.openTextDocument(model)),
    );
    await vscode.window.showTextDocument(document, { preview: false });
    const viewers = viewerTabsOf(model);
    if (viewers.length === 0) return;
    await vscode.window.tabGroups.close(viewers, true);
    await vscode.commands.executeCommand('xfile.openPreviewToSide', document.uri);
  } catch (error) {
    const reason = views.refusals.get(view.toString()) ?? causeOf(error);
    void vscode.window.showErrorMessage(
      withoutLinks(t('{0} cannot be edited as text. {1}', fileNameOf(model), reason)),
    );
  }
}

/** VS Code refuses to name an encoding for a document with unsaved changes. */
function openView(view: vscode.Uri): Thenable<vscode.TextDocument> {
  return vscode.workspace.openTextDocument(view, openTextOf(view) ? {} : AS_UTF8);
}
