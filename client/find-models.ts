import * as vscode from 'vscode';
import { FolderCache } from '../core/textures/folder-cache';
import { MODEL_NAME } from './documents';
import { listFolder } from './files';

/** VS Code's search needs a provider for each scheme, and most virtual file systems have none. */
const SEARCHABLE = ['file', 'vscode-remote'];

export interface Found {
  readonly uris: vscode.Uri[];
  /** False if a folder was too large to go through. */
  readonly isComplete: boolean;
}

/** The files in the workspace that are named as models are. */
export async function findModels(token: vscode.CancellationToken): Promise<Found> {
  const found = await Promise.all(
    (vscode.workspace.workspaceFolders ?? []).map((folder) =>
      SEARCHABLE.includes(folder.uri.scheme) ? search(folder, token) : walk(folder.uri, token),
    ),
  );
  // One workspace folder may lie in another.
  const byUri = new Map(found.flatMap(({ uris }) => uris).map((uri) => [uri.toString(), uri]));
  return { uris: [...byUri.values()], isComplete: found.every(({ isComplete }) => isComplete) };
}

async function search(folder: vscode.WorkspaceFolder, token: vscode.CancellationToken): Promise<Found> {
  const pattern = new vscode.RelativePattern(folder, '**/*.[xX]');
  return { uris: await vscode.workspace.findFiles(pattern, undefined, undefined, token), isComplete: true };
}

async function walk(root: vscode.Uri, token: vscode.CancellationToken): Promise<Found> {
  const folders = new FolderCache({
    list: async (path) => (token.isCancellationRequested ? [] : listFolder(root.with({ path }))),
  });
  const { entries, isComplete } = await folders.index(root.path);
  const models = [...entries.values()].flat().filter(({ kind, name }) => kind === 'file' && MODEL_NAME.test(name));
  return { uris: models.map(({ path }) => root.with({ path })), isComplete };
}
