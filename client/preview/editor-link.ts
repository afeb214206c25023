import * as vscode from 'vscode';
import type { Position } from '../../core/format/lines';
import type { TextEdit } from '../../core/format/span';
import { t } from '../../core/l10n';
import type { ToPreview, WriteOutcome } from '../../core/preview-messages';
import { fileNameOf, isSameFile, openTextOf, storedUriOf } from '../documents';
import { isUneditableModel } from '../uneditable';
import { resolveFrom } from './paths';

const FOLLOW_SETTING = 'xfile.preview.followCursor';
const STATUS_MILLISECONDS = 8000;

function followsCursor(): boolean {
  return vscode.workspace.getConfiguration().get(FOLLOW_SETTING, true);
}

/** Changes the setting where it is decided, or a workspace's value would hide the change. */
export async function toggleFollowCursor(): Promise<void> {
  const settings = vscode.workspace.getConfiguration();
  const isGlobal = settings.inspect(FOLLOW_SETTING)?.workspaceValue === undefined;
  await settings.update(FOLLOW_SETTING, !followsCursor(), isGlobal);
}

/** Joins one preview to the text editors: it hears of the cursor, and may move it and write. */
export class EditorLink implements vscode.Disposable {
  /** The other files whose cursors count. */
  companions: readonly string[] = [];
  private readonly subscription: vscode.Disposable;
  /** While the preview itself is at work in the text, the cursor's moves are not the user's. */
  private jobs = 0;
  /** What the preview last selected. The news of it may come after the job is done. */
  private pointed: vscode.Range | undefined;
  private writtenVersion: number | undefined;

  constructor(
    private readonly model: vscode.Uri,
    private readonly panel: vscode.WebviewPanel,
    private readonly send: (message: ToPreview) => void,
  ) {
    this.subscription = vscode.Disposable.from(
      vscode.window.onDidChangeTextEditorSelection(({ textEditor, selections }) => {
        if (this.jobs > 0 || this.pointed?.isEqual(selections[0])) return;
        this.pointed = undefined;
        this.sendCursor(textEditor);
      }),
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (!event.affectsConfiguration(FOLLOW_SETTING)) return;
        send({ type: 'following', isOn: followsCursor() });
        this.sendCursor();
      }),
    );
    send({ type: 'following', isOn: followsCursor() });
  }

  sendCursor(editor = this.visibleEditorOf(this.model)): void {
    if (!editor || !followsCursor()) return;
    const { uri } = editor.document;
    const isOwn = isSameFile(uri, this.model);
    const file = this.companions.find((each) => isSameFile(this.uriOf(each) ?? this.model, uri));
    const { line, character } = editor.selection.active;
    if (isOwn || file) this.send({ type: 'cursor', file: isOwn ? undefined : file, position: { line, character } });
  }

  /** Goes to a problem, and gives the editor the keyboard. */
  async reveal(start: Position, end: Position): Promise<void> {
    if (await hasNoText(this.model)) await vscode.commands.executeCommand('workbench.actions.view.problems');
    else await this.show(this.model, { selection: rangeOf(start, end) });
  }

  /** Selects what was clicked in the picture, which keeps the keyboard. */
  async point(file: string | undefined, start: Position, end: Position): Promise<void> {
    const uri = file === undefined ? this.model : this.uriOf(file);
    if (!uri) return;
    if (await hasNoText(uri)) {
      const text = t('Line {0} of {1}, which is too large to follow in the editor.', start.line + 1, fileNameOf(uri));
      vscode.window.setStatusBarMessage(text, STATUS_MILLISECONDS);
      return;
    }
    const selection = (this.pointed = rangeOf(start, end));
    await this.quietly(() => this.show(uri, { selection, preserveFocus: true }));
  }

  /** Always answers, since the preview waits for it. */
  async write(version: number, edits: readonly TextEdit[]): Promise<void> {
    this.send({ type: 'wrote', outcome: await this.apply(version, edits).catch(() => 'refused' as const) });
  }

  /** Takes back what the preview wrote, but never what the user has typed since. */
  async undo(): Promise<void> {
    const document = openTextOf(this.model);
    if (!document || document.version !== this.writtenVersion) return;
    await this.quietly(async () => {
      await this.show(this.model, {});
      await vscode.commands.executeCommand('undo');
    });
  }

  dispose(): void {
    this.subscription.dispose();
  }

  /** One undo step, if the text still has the version that the edits were made for. */
  private async apply(version: number, edits: readonly TextEdit[]): Promise<WriteOutcome> {
    const document = openTextOf(this.model);
    if (document?.version !== version) return 'stale';
    const change = new vscode.WorkspaceEdit();
    for (const { start, end, text } of edits) {
      change.replace(this.model, new vscode.Range(document.positionAt(start), document.positionAt(end)), text);
    }
    // VS Code checks the version again when the edit reaches it.
    const isApplied = await this.quietly(() => vscode.workspace.applyEdit(change));
    if (!isApplied) return document.version === version ? 'refused' : 'stale';
    this.writtenVersion = document.version;
    return 'written';
  }

  private async quietly<Result>(job: () => Thenable<Result>): Promise<Result> {
    this.jobs++;
    try {
      return await job();
    } finally {
      this.jobs--;
    }
  }

  private uriOf(companion: string): vscode.Uri | undefined {
    return resolveFrom(storedUriOf(this.model), companion);
  }

  private visibleEditorOf(uri: vscode.Uri): vscode.TextEditor | undefined {
    const { activeTextEditor, visibleTextEditors } = vscode.window;
    return [activeTextEditor, ...visibleTextEditors].find((editor) => editor && isSameFile(editor.document.uri, uri));
  }

  /** Where the file is open already, but never on top of the preview. */
  private async show(uri: vscode.Uri, options: vscode.TextDocumentShowOptions): Promise<void> {
    const others = vscode.window.tabGroups.all.filter(({ viewColumn }) => viewColumn !== this.panel.viewColumn);
    const holder = others.find(({ tabs }) =>
      tabs.some(({ input }) => input instanceof vscode.TabInputText && isSameFile(input.uri, uri)),
    );
    const viewColumn = this.visibleEditorOf(uri)?.viewColumn ?? (holder ?? others.at(0))?.viewColumn;
    await vscode.window.showTextDocument(uri, { ...options, viewColumn: viewColumn ?? vscode.ViewColumn.Beside });
  }
}

async function hasNoText(uri: vscode.Uri): Promise<boolean> {
  return !openTextOf(uri) && (await isUneditableModel(uri));
}

function rangeOf(start: Position, end: Position): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}
