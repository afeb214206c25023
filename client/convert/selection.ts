import * as vscode from 'vscode';
import { t, tn } from '../../core/l10n';
import { fileNameOf, isSameFile, LANGUAGE, MODEL_NAME, modelFilters, storedUriOf } from '../documents';

/** The stored files that a command is for: those selected in the explorer, that of the active tab, or else the user's pick. */
export async function chosenModels(clicked: unknown, selected: unknown): Promise<vscode.Uri[]> {
  const several = Array.isArray(selected) ? selected.filter((each) => each instanceof vscode.Uri) : [];
  if (several.length > 1) return several.filter(({ path }) => MODEL_NAME.test(path)).map(storedUriOf);
  const one = clicked instanceof vscode.Uri ? clicked : activeModel();
  if (one) return [storedUriOf(one)];
  const filters = modelFilters();
  return (await vscode.window.showOpenDialog({ canSelectMany: true, filters })) ?? [];
}

/** It is the stored bytes that are converted. Gives false if the user would rather not save, or that fails. */
export async function saveFirst(models: readonly vscode.Uri[]): Promise<boolean> {
  const unsaved = vscode.workspace.textDocuments.filter(
    ({ uri, isDirty }) => isDirty && models.some((model) => isSameFile(model, storedUriOf(uri))),
  );
  if (unsaved.length === 0) return true;
  const question = tn(unsaved.length, '{0} file has unsaved changes.', '{0} files have unsaved changes.');
  const detail = listOf(unsaved.map(({ uri }) => uri));
  if (!(await vscode.window.showWarningMessage(question, { modal: true, detail }, t('Save and Continue'))))
    return false;
  return (await Promise.all(unsaved.map(async (document) => document.save()))).every(Boolean);
}

const MOST_LISTED = 10;

/** For the detail of a dialog. */
export function listOf(uris: readonly vscode.Uri[]): string {
  return [...uris.slice(0, MOST_LISTED).map(fileNameOf), ...(uris.length > MOST_LISTED ? ['…'] : [])].join('\n');
}

/** With the preview in front, that of the only model on show. */
function activeModel(): vscode.Uri | undefined {
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  const isFile = input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom;
  if (isFile && MODEL_NAME.test(input.uri.path)) return input.uri;
  const shown = vscode.window.visibleTextEditors.filter(({ document }) => document.languageId === LANGUAGE);
  return shown.length === 1 && !shown[0].document.isUntitled ? shown[0].document.uri : undefined;
}
