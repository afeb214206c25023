// The preview as an editor of its own, for files that VS Code cannot hand to us as text.
import * as vscode from 'vscode';
import { isSameFile, MODEL_NAME } from './documents';
import type { Previews } from './preview/previews';
import { isUneditableModel } from './uneditable';

const VIEWER = 'xfile.viewer';

export function registerViewer(previews: Previews): vscode.Disposable {
  const provider: vscode.CustomReadonlyEditorProvider = {
    openCustomDocument: (uri) => ({ uri, dispose: () => undefined }),
    resolveCustomEditor: ({ uri }, panel) => {
      previews.attach(panel, uri);
    },
  };
  return vscode.window.registerCustomEditorProvider(VIEWER, provider, {
    webviewOptions: { retainContextWhenHidden: true },
    supportsMultipleEditorsPerDocument: true,
  });
}

/** VS Code chooses an editor by the file's name, but only the header tells a binary model from a text one. */
export function openUneditableInViewer(): vscode.Disposable {
  // A tab is examined once, when it first comes to the front.
  const examined = new Set<string>();
  function examine({ input, group, isActive, isDirty }: vscode.Tab): void {
    if (!(input instanceof vscode.TabInputText) || !MODEL_NAME.test(input.uri.path) || !isActive || isDirty) return;
    const key = keyOf(input.uri, group);
    if (examined.has(key)) return;
    examined.add(key);
    void redirect(input.uri, group.viewColumn).then((isSettled) => isSettled || examined.delete(key));
  }

  for (const { activeTab } of vscode.window.tabGroups.all) if (activeTab) examine(activeTab);
  return vscode.window.tabGroups.onDidChangeTabs(({ opened, changed, closed }) => {
    for (const { input, group } of [...closed, ...opened]) {
      if (input instanceof vscode.TabInputText) examined.delete(keyOf(input.uri, group));
    }
    for (const tab of [...opened, ...changed]) examine(tab);
  });
}

function keyOf(uri: vscode.Uri, group: vscode.TabGroup): string {
  return `${group.viewColumn} ${uri.toString()}`;
}

/** Gives false if the tab has gone to the back meanwhile, and has to be looked at again. */
async function redirect(uri: vscode.Uri, viewColumn: vscode.ViewColumn): Promise<boolean> {
  const hadViewer = hasViewer(uri);
  if (!(await isUneditableModel(uri))) return true;
  // The text has taken the viewer's place, so the user has asked for it with "Reopen Editor With".
  if (hadViewer && !hasViewer(uri)) return true;
  const shown = textTabOf(uri, viewColumn);
  if (!shown?.isActive) return false;
  await replaceTextByViewer(uri, viewColumn, shown.isPreview);
  return true;
}

export async function replaceTextByViewer(
  uri: vscode.Uri,
  viewColumn: vscode.ViewColumn,
  preview = false,
): Promise<void> {
  const options = { viewColumn, preview, preserveFocus: true };
  await vscode.commands.executeCommand('vscode.openWith', uri, VIEWER, options);
  const left = textTabOf(uri, viewColumn);
  if (left) await vscode.window.tabGroups.close(left, true);
}

export function columnsWithTextOf(uri: vscode.Uri): vscode.ViewColumn[] {
  return vscode.window.tabGroups.all.map(({ viewColumn }) => viewColumn).filter((column) => textTabOf(uri, column));
}

/** VS Code replaces its tab and group objects as tabs change, so none is kept over an await. */
function textTabOf(uri: vscode.Uri, column: vscode.ViewColumn): vscode.Tab | undefined {
  const group = vscode.window.tabGroups.all.find(({ viewColumn }) => viewColumn === column);
  return group?.tabs.find(({ input }) => input instanceof vscode.TabInputText && isSameFile(input.uri, uri));
}

function hasViewer(uri: vscode.Uri): boolean {
  return viewerTabsOf(uri).length > 0;
}

export function viewerTabsOf(uri: vscode.Uri): vscode.Tab[] {
  const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
  return tabs.filter(({ input }) => isViewer(input) && isSameFile(input.uri, uri));
}

export function isViewerActive(): boolean {
  return isViewer(vscode.window.tabGroups.activeTabGroup.activeTab?.input);
}

function isViewer(input: unknown): input is vscode.TabInputCustom {
  return input instanceof vscode.TabInputCustom && input.viewType === VIEWER;
}
