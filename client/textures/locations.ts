import * as vscode from 'vscode';
import type { TextureFolders } from '../../core/textures/finder';
import { configuredFolders } from '../../core/textures/folders';
import { Volume } from '../../core/textures/volume';

export const FOLDERS_SETTING = 'xfile.textures.folders';

/** Where a model's textures may be. */
export class Locations extends Volume<vscode.Uri> implements TextureFolders {
  readonly configured: readonly string[];

  constructor(model: vscode.Uri) {
    super(model, vscode.workspace.workspaceFolders?.map(({ uri }) => uri) ?? []);
    this.configured = configuredFolders(settingFor(this.model === undefined ? null : this.uriOf(this.model)), this);
  }
}

function settingFor(scope: vscode.Uri | null): string[] {
  const value = vscode.workspace.getConfiguration(undefined, scope).get<unknown>(FOLDERS_SETTING);
  const entries: unknown[] = Array.isArray(value) ? value : [];
  return entries.filter((entry) => typeof entry === 'string');
}
