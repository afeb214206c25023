import * as vscode from 'vscode';
import { useTranslations } from '../core/l10n';
import { registerConversion } from './convert/commands';
import { guardEncodings } from './encoding-guard';
import { FileProblems } from './file-problems';
import { registerKeyTools } from './key-tools';
import { LanguageServer } from './language-server';
import { LoaderStatus } from './loader-status';
import { registerManual } from './manual';
import { newModel } from './new-model';
import { Previews } from './preview/previews';
import { openUneditableInViewer, registerViewer } from './viewer';
import { WorkspaceCheck } from './workspace-check';

let server: LanguageServer | undefined;

export function activate(context: vscode.ExtensionContext): void {
  useTranslations(vscode.l10n.bundle);
  server = new LanguageServer(context);
  const problems = new FileProblems(server);
  const previews = new Previews(context, problems);
  const workspaceCheck = new WorkspaceCheck(server, problems);
  context.subscriptions.push(
    problems,
    previews,
    new LoaderStatus(server),
    registerManual(context),
    registerViewer(previews),
    openUneditableInViewer(),
    guardEncodings(),
    registerKeyTools(server),
    registerConversion(server),
    vscode.commands.registerCommand('xfile.openPreviewToSide', previews.openToSide.bind(previews)),
    vscode.commands.registerCommand('xfile.newModel', newModel),
    vscode.commands.registerCommand('xfile.checkWorkspace', workspaceCheck.run.bind(workspaceCheck)),
  );
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
