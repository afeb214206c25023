// Files through `workspace.fs`, which reaches every file system that VS Code knows.
import * as vscode from 'vscode';
import type { Entry } from '../core/textures/folder-cache';

export async function listFolder(folder: vscode.Uri): Promise<Entry[]> {
  const entries = await vscode.workspace.fs.readDirectory(folder);
  return entries.flatMap(([name, type]): Entry[] => {
    if (type & vscode.FileType.SymbolicLink) return [{ name, kind: 'link' }];
    if (type === vscode.FileType.Directory) return [{ name, kind: 'folder' }];
    return type === vscode.FileType.File ? [{ name, kind: 'file' }] : [];
  });
}

/** Nothing if there is no such file or folder. */
export async function typeOf(uri: vscode.Uri): Promise<vscode.FileType | undefined> {
  try {
    return (await vscode.workspace.fs.stat(uri)).type;
  } catch {
    return undefined;
  }
}
