import * as vscode from 'vscode';
import { contains } from '../../core/textures/paths';
import { pathOf } from '../../core/textures/volume';
import type { Locations } from './locations';

export type FileEvent = 'created' | 'changed' | 'deleted';

const MOST_SEARCHED_FOLDERS = 64;

/**
 * Watches wherever a texture is or may turn up. Outside the workspace and the configured folders it watches folders
 * one by one, as the tree around a model can be a whole disk.
 */
export class TextureWatcher implements vscode.Disposable {
  private readonly trees: readonly string[];
  private readonly watchers: vscode.Disposable[] = [];
  private readonly folders = new Set<string>();
  private isDisposed = false;

  constructor(
    private readonly locations: Locations,
    private readonly listener: (event: FileEvent, uri: vscode.Uri) => void,
  ) {
    const { workspace, configured } = locations;
    const outside = configured.filter((folder) => !locations.isInWorkspace(folder));
    this.trees = [...workspace, ...outside];
    this.watch('**/*');
    for (const folder of outside) this.watch(new vscode.RelativePattern(locations.uriOf(folder), '**/*'));
  }

  /** The search goes from near to far, so the first folders are the ones worth watching. */
  addSearchedFolder(folder: string): void {
    if (this.folders.size >= MOST_SEARCHED_FOLDERS || this.trees.some((root) => contains(root, folder))) return;
    this.addFolder(this.locations.uriOf(folder));
  }

  /** Also for a file in a watched tree, which `files.watcherExclude` or a link may hide it from. */
  addFile(file: vscode.Uri): void {
    this.addFolder(vscode.Uri.joinPath(file, '..'));
  }

  dispose(): void {
    this.isDisposed = true;
    for (const watcher of this.watchers) watcher.dispose();
  }

  private addFolder(folder: vscode.Uri): void {
    if (this.isDisposed || this.folders.has(pathOf(folder))) return;
    this.folders.add(pathOf(folder));
    this.watch(new vscode.RelativePattern(folder, '*'));
  }

  private watch(pattern: vscode.GlobPattern): void {
    const watcher = vscode.workspace.createFileSystemWatcher(pattern);
    watcher.onDidCreate(this.listener.bind(undefined, 'created'));
    watcher.onDidChange(this.listener.bind(undefined, 'changed'));
    watcher.onDidDelete(this.listener.bind(undefined, 'deleted'));
    this.watchers.push(watcher);
  }
}
