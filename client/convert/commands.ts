// "X File: Convert Model…", "Export to glTF" and "Edit as Text".
import * as vscode from 'vscode';
import type { LanguageServer } from '../language-server';
import { columnsWithTextOf, replaceTextByViewer } from '../viewer';
import { runBatch } from './batch';
import { registerEditAsText } from './edit-as-text';
import { type Job, planConversion, planExport } from './plan';
import { chosenModels, saveFirst } from './selection';
import { Details, summarise } from './summary';

export function registerConversion(server: LanguageServer, context: vscode.ExtensionContext): vscode.Disposable {
  const memory = context.workspaceState;
  const details = new Details();

  async function run(jobs: readonly Job[]): Promise<void> {
    // VS Code may close the tab of a text that turns binary, so they are noted beforehand.
    const columns = jobs.map(({ output, to }) => (to === 'txt' || to === 'glb' ? [] : columnsWithTextOf(output)));
    const outcomes = await runBatch(jobs, server, memory);
    void summarise(outcomes, jobs.length, details);
    for (const [index, { output, failure }] of outcomes.entries()) {
      if (failure === undefined) for (const column of columns[index]) await replaceTextByViewer(output, column);
    }
  }

  function register(command: string, plan: (models: readonly vscode.Uri[]) => Promise<Job[]>): vscode.Disposable {
    return vscode.commands.registerCommand(command, async (clicked?: unknown, selected?: unknown) => {
      const models = await chosenModels(clicked, selected);
      const jobs = models.length > 0 && (await saveFirst(models)) ? await plan(models) : [];
      if (jobs.length > 0) await run(jobs);
    });
  }

  return vscode.Disposable.from(
    details,
    register('xfile.convert', planConversion),
    register('xfile.exportGltf', planExport),
    registerEditAsText(server, memory),
  );
}
