import * as vscode from 'vscode';
import { textViewMount } from '../../core/text-view';
import { MODEL_NAME, storedUriOf } from '../documents';
import type { TextViews } from './text-views';

/** A mirror of every other file system, in which models are text. So a path from a model leads where it always does. */
export class TextFileSystem implements vscode.FileSystemProvider {
  private readonly changes = new vscode.EventEmitter<vscode.FileChangeEvent[]>();
  readonly onDidChangeFile = this.changes.event;

  constructor(private readonly views: TextViews) {}

  /** The size of a text is not known until it is made. With none, VS Code also leaves conflicts to `TextViews`. */
  async stat(uri: vscode.Uri): Promise<vscode.FileStat> {
    const stored = storedUriOf(uri);
    const stat = await vscode.workspace.fs.stat(stored);
    const isReadonly = vscode.workspace.fs.isWritableFileSystem(stored.scheme) === false;
    const permissions = isReadonly ? vscode.FilePermission.Readonly : stat.permissions;
    return { ...stat, permissions, size: MODEL_NAME.test(uri.path) ? 0 : stat.size };
  }

  readFile(uri: vscode.Uri): Promise<Uint8Array> {
    return this.views.read(uri);
  }

  writeFile(uri: vscode.Uri, content: Uint8Array): Promise<void> {
    return this.views.write(uri, content);
  }

  readDirectory(uri: vscode.Uri): Thenable<[string, vscode.FileType][]> {
    return vscode.workspace.fs.readDirectory(storedUriOf(uri));
  }

  createDirectory(uri: vscode.Uri): Thenable<void> {
    return vscode.workspace.fs.createDirectory(storedUriOf(uri));
  }

  delete(uri: vscode.Uri): never {
    throw vscode.FileSystemError.NoPermissions(uri);
  }

  rename(uri: vscode.Uri): never {
    throw vscode.FileSystemError.NoPermissions(uri);
  }

  /** A model's name may hold glob characters, so its whole folder is watched. Anything else is taken for a folder. */
  watch(uri: vscode.Uri): vscode.Disposable {
    const stored = storedUriOf(uri);
    const folder = MODEL_NAME.test(uri.path) ? vscode.Uri.joinPath(stored, '..') : stored;
    const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(folder, '*'));
    const tell = (type: vscode.FileChangeType) => (changed: vscode.Uri) => {
      // A watcher goes by paths alone, so it also hears what is told here, and would tell it again without end.
      if (changed.scheme === stored.scheme) this.changes.fire([{ type, uri: changed.with(textViewMount(changed)) }]);
    };
    watcher.onDidCreate(tell(vscode.FileChangeType.Created));
    watcher.onDidChange(tell(vscode.FileChangeType.Changed));
    watcher.onDidDelete(tell(vscode.FileChangeType.Deleted));
    return watcher;
  }
}
