// "X File: Check Workspace".
import * as vscode from 'vscode';
import { t, tn } from '../core/l10n';
import { sentences } from '../core/wording';
import { plainFileNameOf } from './documents';
import type { FileProblems } from './file-problems';
import { findModels } from './find-models';
import type { CheckFile, LanguageServer } from './language-server';

type Progress = vscode.Progress<{ message: string; increment?: number }>;
type Tally = Record<'models' | 'unreadable' | 'errors' | 'warnings', number> & { readonly isComplete: boolean };

export class WorkspaceCheck {
  private isRunning = false;

  constructor(
    private readonly server: LanguageServer,
    private readonly problems: FileProblems,
  ) {}

  async run(): Promise<void> {
    if (this.isRunning) return;
    if (!vscode.workspace.workspaceFolders?.length) {
      void vscode.window.showInformationMessage(t('Open a folder first. All DirectX models in it are then checked.'));
      return;
    }
    const options = { location: vscode.ProgressLocation.Notification, title: t('Checking models'), cancellable: true };
    this.isRunning = true;
    try {
      await vscode.window.withProgress(options, async (progress, token) => {
        const tally = await this.checkAll(progress, token);
        void announce(tally, token.isCancellationRequested);
      });
    } finally {
      this.isRunning = false;
    }
  }

  private async checkAll(progress: Progress, token: vscode.CancellationToken): Promise<Tally> {
    const { uris, isComplete } = await findModels(token);
    const tally = { models: 0, unreadable: 0, errors: 0, warnings: 0, isComplete };
    if (token.isCancellationRequested) return tally;
    const present = new Set(uris.map(String));
    this.problems.keepOnly((uri) => present.has(uri.toString()));
    if (uris.length === 0) return tally;
    const cancelled = new Promise<void>((resolve) =>
      token.onCancellationRequested(() => {
        resolve();
      }),
    );
    const checkEach = async (checkFile: CheckFile): Promise<void> => {
      for (const [index, uri] of uris.sort((a, b) => (a.path < b.path ? -1 : 1)).entries()) {
        if (token.isCancellationRequested) return;
        const message = t('{0} of {1}, {2}', index + 1, uris.length, plainFileNameOf(uri));
        progress.report({ message, increment: 100 / uris.length });
        await this.problems.keep(uri, checkFile).then(
          (found) => {
            if (found) count(found, tally);
          },
          () => tally.unreadable++,
        );
      }
    };
    // Cancelling does not wait for the file that is being read.
    await this.server.checkingFiles((checkFile) => Promise.race([checkEach(checkFile), cancelled]));
    return tally;
  }
}

function count(found: readonly vscode.Diagnostic[], tally: Tally): void {
  tally.models++;
  tally.errors += found.filter(({ severity }) => severity === vscode.DiagnosticSeverity.Error).length;
  tally.warnings += found.filter(({ severity }) => severity === vscode.DiagnosticSeverity.Warning).length;
}

async function announce(tally: Tally, wasCancelled: boolean): Promise<void> {
  const { unreadable, errors, warnings, isComplete } = tally;
  const message = sentences(
    summaryOf(tally, wasCancelled),
    unreadable > 0 ? tn(unreadable, 'Could not read {0} file.', 'Could not read {0} files.') : undefined,
    isComplete ? undefined : t('There are too many folders to search them all.'),
  );
  void vscode.window.showInformationMessage(message);
  if (errors + warnings > 0 && !wasCancelled)
    await vscode.commands.executeCommand('workbench.panel.markers.view.focus');
}

function summaryOf({ models, unreadable, errors, warnings }: Tally, wasCancelled: boolean): string {
  if (models + unreadable === 0 && !wasCancelled) return t('Found no DirectX models in the workspace.');
  const found =
    errors + warnings > 0
      ? t('{0}, {1}', tn(errors, '{0} error', '{0} errors'), tn(warnings, '{0} warning', '{0} warnings'))
      : t('no errors or warnings');
  return wasCancelled
    ? tn(models, 'Cancelled after {0} model: {1}.', 'Cancelled after {0} models: {1}.', found)
    : tn(models, 'Checked {0} model: {1}.', 'Checked {0} models: {1}.', found);
}
