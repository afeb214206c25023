import * as vscode from 'vscode';
import { t } from '../../core/l10n';
import { PLAY_SET_COMMAND } from '../../core/preview-messages';
import { fileNameOf, isSameFile, LANGUAGE, MODEL_NAME } from '../documents';
import type { FileProblems } from '../file-problems';
import { toggleFollowCursor } from './editor-link';
import { moveMemories } from './memory';
import { onDidMoveModel } from './moves';
import type { Move } from './paths';
import { Preview } from './preview';

const VIEW_TYPE = 'xfile.preview';

export class Previews implements vscode.Disposable {
  private readonly all = new Set<Preview>();
  /** Those beside an editor, at most one for a model. */
  private readonly beside = new Set<Preview>();
  private readonly subscriptions: vscode.Disposable[];

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly problems: FileProblems,
  ) {
    this.subscriptions = [
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, { deserializeWebviewPanel: this.restore.bind(this) }),
      onDidMoveModel(this.follow.bind(this)),
      vscode.commands.registerCommand(PLAY_SET_COMMAND, (uri: string, index: number, name: string) => {
        this.showBeside(vscode.Uri.parse(uri)).playSet(index, name);
      }),
      vscode.commands.registerCommand('xfile.toggleFollowCursor', toggleFollowCursor),
      this.openAutomatically(),
    ];
  }

  /** Menus pass the file. From the palette or the keyboard it is that of the active editor. */
  openToSide(target?: unknown): void {
    const uri = target instanceof vscode.Uri ? target : activeModel();
    if (!uri) {
      void vscode.window.showInformationMessage(t('Open a DirectX .x file first, or run "X File: New Model".'));
      return;
    }
    this.showBeside(uri).showCursor();
  }

  /** Shows a model in any panel. */
  attach(panel: vscode.WebviewPanel, uri: vscode.Uri): Preview {
    const preview = new Preview(panel, uri, this.context, this.problems);
    this.all.add(preview);
    panel.onDidDispose(() => this.all.delete(preview));
    return preview;
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private showBeside(uri: vscode.Uri): Preview {
    const existing = [...this.beside].find((preview) => isSameFile(preview.uri, uri));
    existing?.panel.reveal(undefined, true);
    if (existing) return existing;
    const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    const panel = vscode.window.createWebviewPanel(VIEW_TYPE, titleOf(uri), place, { retainContextWhenHidden: true });
    return this.adopt(panel, uri);
  }

  private adopt(panel: vscode.WebviewPanel, uri: vscode.Uri): Preview {
    const preview = this.attach(panel, uri);
    panel.iconPath = vscode.Uri.joinPath(this.context.extensionUri, 'client/media/icon.png');
    this.beside.add(preview);
    panel.onDidDispose(() => this.beside.delete(preview));
    return preview;
  }

  private restore(panel: vscode.WebviewPanel, state: { uri?: unknown } | undefined): Promise<void> {
    if (typeof state?.uri === 'string') this.adopt(panel, vscode.Uri.parse(state.uri));
    else panel.dispose();
    return Promise.resolve();
  }

  private follow(moves: readonly Move[]): void {
    moveMemories(this.context.workspaceState, moves);
    for (const preview of this.all) preview.follow(moves);
    for (const { panel, uri } of this.beside) panel.title = titleOf(uri);
  }

  private openAutomatically(): vscode.Disposable {
    let isDone = false;
    const consider = (editor: vscode.TextEditor | undefined): void => {
      if (isDone || editor?.document.languageId !== LANGUAGE) return;
      isDone = true;
      const isWanted = vscode.workspace.getConfiguration('xfile.preview').get<boolean>('openAutomatically');
      if (isWanted && !hasPreviewTab()) this.openToSide(editor.document.uri);
    };
    consider(vscode.window.activeTextEditor);
    return vscode.window.onDidChangeActiveTextEditor(consider);
  }
}

function titleOf(uri: vscode.Uri): string {
  return t('Preview {0}', fileNameOf(uri));
}

/** A file that is being written may not have its header, and so its language, yet. */
function activeModel(): vscode.Uri | undefined {
  const document = vscode.window.activeTextEditor?.document;
  if (document?.languageId === LANGUAGE) return document.uri;
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  const isFile = input instanceof vscode.TabInputText || input instanceof vscode.TabInputCustom;
  return isFile && MODEL_NAME.test(input.uri.path) ? input.uri : undefined;
}

/** After a reload, the tab is there before VS Code asks us to restore it. */
function hasPreviewTab(): boolean {
  const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
  return tabs.some(({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(VIEW_TYPE));
}
