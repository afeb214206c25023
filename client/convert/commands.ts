// "X File: Convert Model…", "Export to glTF" and "Edit as Text".
import * as vscode from 'vscode';
import type { LanguageServer } from '../language-server';
import { runBatch } from './batch';
import { registerEditAsText } from './edit-as-text';
import { type Job, planConversion, planExport } from './plan';
import { chosenModels, saveFirst } from './selection';
import { summarise } from './summary';

export function registerConversion(server: LanguageServer, context: vscode.ExtensionContext): vscode.Disposable {
  const memory = context.workspaceState;

  function register(command: string, plan: (models: readonly vscode.Uri[]) => Promise<Job[]>): vscode.Disposable {
    return vscode.commands.registerCommand(command, async (clicked?: unknown, selected?: unknown) => {
      const models = await chosenModels(clicked, selected);
      const jobs = models.length > 0 && (await saveFirst(models)) ? await plan(models) : [];
      if (jobs.length > 0) void summarise(await runBatch(jobs, server, memory), jobs.length, server.log);
    });
  }

  return vscode.Disposable.from(
    register('xfile.convert', planConversion),
    register('xfile.exportGltf', planExport),
    registerEditAsText(server, memory),
  );
}
