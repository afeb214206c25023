import * as vscode from 'vscode';
import { encodingNamed } from '../../core/format/encoding';
import { MOST_BYTES, TOO_LARGE } from '../../core/format/limits';
import { t } from '../../core/l10n';
import type { FileUpdate } from '../../core/preview-messages';
import { causeOf } from '../../core/wording';
import { configuredEncoding, ENCODING_SETTING, fileNameOf, isModelText, isSameFile, openTextOf } from '../documents';
import type { FileProblems } from '../file-problems';

/** An exporter writes a file in several goes. */
const SETTLING_MILLISECONDS = 200;
/** A larger file takes long enough that the preview should say it is loading. */
const SLOW_BYTES = 8 * 2 ** 20;

/** Sends a model and then each change to it: from the editor while it is open there, otherwise from the disk. */
export class ModelSource implements vscode.Disposable {
  private readonly subscriptions: vscode.Disposable[];
  /** The document that the preview has a copy of, and the length of that copy. */
  private followed: { readonly document: vscode.TextDocument; length: number; version: number } | undefined;
  private report: vscode.Disposable | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** Counts the loads, so that a slow one can tell that it has been overtaken. */
  private loads = 0;

  constructor(
    private readonly uri: vscode.Uri,
    private readonly send: (message: FileUpdate) => void,
    /** Where to list the problems of a file that has no text document. */
    private readonly problems?: FileProblems,
  ) {
    const { workspace } = vscode;
    const onDisk = (changed: vscode.Uri): void => {
      if (!this.followed && isSameFile(changed, uri)) this.loadSoon();
    };
    this.subscriptions = [
      ...(uri.scheme === 'untitled' ? [] : watchFolderOf(uri, onDisk)),
      workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration(ENCODING_SETTING)) onDisk(uri);
      }),
      workspace.onDidOpenTextDocument((document) => {
        if (isSameFile(document.uri, uri)) this.load();
      }),
      workspace.onDidCloseTextDocument((document) => {
        if (document === this.followed?.document) this.loadSoon();
      }),
      workspace.onDidChangeTextDocument((event) => {
        this.forward(event);
      }),
    ];
    this.load();
  }

  dispose(): void {
    this.abandonLoad();
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private abandonLoad(): void {
    this.loads++;
    this.followed = undefined;
    clearTimeout(this.timer);
    this.report?.dispose();
  }

  private loadSoon(): void {
    this.abandonLoad();
    this.timer = setTimeout(this.load.bind(this), SETTLING_MILLISECONDS);
  }

  private load(): void {
    this.abandonLoad();
    const document = openTextOf(this.uri);
    if (document) {
      const text = document.getText();
      this.followed = { document, length: text.length, version: document.version };
      this.send({ type: 'text', text, version: document.version, encoding: encodingNamed(document.encoding) });
    } else {
      const progress = { location: vscode.ProgressLocation.Window, title: t('Reading the model') };
      void vscode.window.withProgress(progress, () => this.loadFromDisk());
    }
  }

  private async loadFromDisk(): Promise<void> {
    const { loads, uri } = this;
    const message = await read(uri, () => {
      if (loads === this.loads) this.send({ type: 'loading' });
    });
    if (loads !== this.loads) return;
    this.send(message);
    // The problems of an old version are not the user's.
    if (uri.scheme !== 'git') this.report = this.problems?.report(uri);
  }

  private forward({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    const { followed } = this;
    if (document !== followed?.document || document.version === followed.version) return;
    const version = (followed.version = document.version);
    const edits = contentChanges.map(({ rangeOffset: start, rangeLength, text }) => {
      followed.length += text.length - rangeLength;
      return { start, end: start + rangeLength, text };
    });
    // Changes count one after the other. From the end backwards, as they nearly always come, that makes no difference.
    const isBackwards = edits.every(
      (edit, i) => i === 0 || (edit.end <= edits[i - 1].start && edit.start < edits[i - 1].start),
    );
    const isInStep = followed.length === document.offsetAt(new vscode.Position(document.lineCount, 0));
    if (edits.length > 0 && isBackwards && isInStep && isModelText(document))
      this.send({ type: 'edits', edits, version });
    else this.load();
  }
}

/** A name may hold glob characters, so it cannot be watched by itself. */
function watchFolderOf(uri: vscode.Uri, listener: (changed: vscode.Uri) => void): vscode.Disposable[] {
  const watcher = vscode.workspace.createFileSystemWatcher(
    new vscode.RelativePattern(vscode.Uri.joinPath(uri, '..'), '*'),
  );
  return [watcher, watcher.onDidChange(listener), watcher.onDidCreate(listener), watcher.onDidDelete(listener)];
}

async function read(uri: vscode.Uri, onSlow: () => void): Promise<FileUpdate> {
  const name = fileNameOf(uri);
  try {
    const { size } = await vscode.workspace.fs.stat(uri);
    if (size > MOST_BYTES) return { type: 'unreadable', reason: TOO_LARGE.message };
    if (size > SLOW_BYTES) onSlow();
    // Node's Buffer would not arrive as bytes.
    const bytes = new Uint8Array(await vscode.workspace.fs.readFile(uri));
    return { type: 'bytes', bytes, encoding: configuredEncoding(uri) };
  } catch (error) {
    const isGone =
      uri.scheme === 'untitled' || (error instanceof vscode.FileSystemError && error.code === 'FileNotFound');
    return {
      type: 'unreadable',
      reason: isGone ? t('{0} does not exist.', name) : t('{0} cannot be read. {1}', name, causeOf(error)),
    };
  }
}
