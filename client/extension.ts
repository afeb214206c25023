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
import { openSample } from './sample';
import { openUneditableInViewer, registerViewer } from './viewer';
import { WorkspaceCheck } from './workspace-check';

let running: LanguageServer | undefined;

export function activate(context: vscode.ExtensionContext): void {
  useTranslations(vscode.l10n.bundle);
  const server = new LanguageServer(context);
  running = server;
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
    registerConversion(server, context),
    vscode.commands.registerCommand('xfile.openPreviewToSide', previews.openToSide.bind(previews)),
    vscode.commands.registerCommand('xfile.newModel', newModel),
    vscode.commands.registerCommand('xfile.checkWorkspace', workspaceCheck.run.bind(workspaceCheck)),
    vscode.commands.registerCommand('xfile.openSample', () => openSample(context)),
    vscode.commands.registerCommand('xfile.restartServer', () => server.restart()),
    vscode.commands.registerCommand('xfile.showLog', () => {
      server.log.show();
    }),
  );
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
