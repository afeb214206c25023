import * as vscode from 'vscode';
import { t, tn } from '../../core/l10n';
import { printable, sentences } from '../../core/wording';
import { fileNameOf } from '../documents';
import type { Outcome } from './batch';
import { withoutLinks } from './wording';

/** The notes and failures of one batch, apart from the server's log. */
export class Details implements vscode.Disposable {
  private channel: vscode.OutputChannel | undefined;

  show(outcomes: readonly Outcome[]): void {
    this.channel ??= vscode.window.createOutputChannel(t('X File Conversion'));
    this.channel.replace(outcomes.map(reportOf).join(''));
    this.channel.show(true);
  }

  dispose(): void {
    this.channel?.dispose();
  }
}

/** Says how a batch went. */
export async function summarise(outcomes: readonly Outcome[], jobs: number, details: Details): Promise<void> {
  const failures = outcomes.filter(({ failure }) => failure !== undefined);
  const notes = outcomes.flatMap((outcome) => outcome.notes);
  const written = outcomes.find(({ failure }) => failure === undefined);
  const isSingle = jobs === 1 && outcomes.length === 1;
  const message = sentences(
    outcomes.length < jobs ? t('Cancelled.') : undefined,
    isSingle ? headlineOf(outcomes[0]) : t('Wrote {0} of {1} files.', outcomes.length - failures.length, jobs),
    !isSingle && failures.length > 0 ? headlineOf(failures[0]) : undefined,
    failures.length > 1 ? tn(failures.length - 1, '{0} more failed.', '{0} more failed.') : undefined,
    isSingle && notes.length === 1 ? notes[0] : countOf(notes),
  );

  const [showDetails, reveal] = [t('Show Details'), t('Reveal in Explorer')];
  const hasDetails = isSingle ? notes.length > 1 : notes.length + failures.length > 0;
  const canReveal = written && vscode.workspace.getWorkspaceFolder(written.output);
  const actions = [...(hasDetails ? [showDetails] : []), ...(canReveal ? [reveal] : [])];
  const show = failures.length > 0 ? vscode.window.showErrorMessage : vscode.window.showInformationMessage;
  const choice = await show(withoutLinks(message), ...actions);
  if (choice === showDetails) details.show(outcomes);
  if (choice === reveal) await vscode.commands.executeCommand('revealInExplorer', written?.output);
}

function countOf({ length }: readonly string[]): string | undefined {
  return length > 0 ? tn(length, 'There is {0} note.', 'There are {0} notes.') : undefined;
}

function headlineOf({ model, output, failure }: Outcome, nameOf = fileNameOf): string {
  return failure === undefined
    ? t('Wrote {0}.', nameOf(output))
    : t('{0} was not converted. {1}', nameOf(model), failure);
}

function reportOf(outcome: Outcome): string {
  const headline = headlineOf(outcome, (uri) => vscode.workspace.asRelativePath(uri));
  return `${[headline, ...outcome.notes].map(printable).join('\n    ')}\n`;
}
