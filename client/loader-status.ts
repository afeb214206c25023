import * as vscode from 'vscode';
import { t } from '../core/l10n';
import type { Verdict } from '../core/server-requests';
import { allOf } from '../core/wording';
import { isSameFile, LANGUAGE } from './documents';
import type { LanguageServer } from './language-server';

/** VS Code does not wrap a row, and one that is any longer pushes its link out of sight. */
const LONGEST_REASON = 40;

type Row = Pick<vscode.LanguageStatusItem, 'id' | 'name' | 'text' | 'detail' | 'severity' | 'command'>;

/** Says, behind the braces beside the language in the status bar, which loaders refuse the active file. */
export class LoaderStatus implements vscode.Disposable {
  private readonly items = new Map<string, vscode.LanguageStatusItem>();
  private readonly subscription: vscode.Disposable;
  private subject: vscode.TextDocument | undefined;
  /** Counts the questions, so that a slow answer can tell that it has been overtaken. */
  private questions = 0;

  constructor(private readonly server: LanguageServer) {
    this.subscription = vscode.Disposable.from(
      vscode.window.onDidChangeActiveTextEditor(() => void this.update()),
      // They are published again after each edit and each change of the settings.
      vscode.languages.onDidChangeDiagnostics(({ uris }) => {
        const active = vscode.window.activeTextEditor?.document.uri;
        if (active && uris.some((uri) => isSameFile(uri, active))) void this.update();
      }),
    );
  }

  dispose(): void {
    this.questions++;
    this.subscription.dispose();
    this.show([]);
  }

  private async update(): Promise<void> {
    const question = ++this.questions;
    const document = vscode.window.activeTextEditor?.document;
    if (document !== this.subject) this.show([]);
    this.subject = document;
    if (document?.languageId !== LANGUAGE) return;
    const verdicts = (await this.server.verdictsOn(document.uri).catch(() => null)) ?? [];
    if (question !== this.questions) return;
    this.show([...verdicts.flatMap((each) => refusalRow(each, document.uri) ?? []), ...loadingRows(verdicts)]);
  }

  private show(rows: readonly Row[]): void {
    for (const [id, item] of this.items) {
      if (rows.some((row) => row.id === id)) continue;
      item.dispose();
      this.items.delete(id);
    }
    for (const { id, ...row } of rows) {
      const item = this.items.get(id) ?? vscode.languages.createLanguageStatusItem(id, { language: LANGUAGE });
      this.items.set(id, Object.assign(item, row));
    }
  }
}

function refusalRow({ loader, label, refusal }: Verdict, uri: vscode.Uri): Row | undefined {
  if (!refusal) return undefined;
  const { start, end } = refusal.range;
  const selection = new vscode.Range(start.line, start.character, end.line, end.character);
  // A message quotes the file, and VS Code would make a link of "[text](address)" and an icon of "$(name)".
  const reason = refusal.message.replace(/([\]$])\(/g, '$1 (');
  return {
    id: `xfile.loaders.${loader}`,
    name: `X File: ${label}`,
    text: t('{0} refuses it', label),
    detail: reason.length > LONGEST_REASON ? `${reason.slice(0, LONGEST_REASON).trimEnd()}…` : reason,
    severity: vscode.LanguageStatusSeverity.Error,
    command: {
      title: t('Line {0}', start.line + 1),
      tooltip: reason,
      command: 'vscode.open',
      arguments: [uri, { selection }],
    },
  };
}

/** One for all the loaders that take the file, if any does. */
function loadingRows(verdicts: readonly Verdict[]): Row[] {
  const labels = verdicts.filter(({ refusal }) => !refusal).map(({ label }) => label);
  if (labels.length === 0) return [];
  const isPartial = verdicts.some((verdict) => verdict.isPartial);
  return [
    {
      id: 'xfile.loaders',
      name: t('X File: Loaders'),
      text: isPartial ? t('Not fully checked for {0}', allOf(labels)) : t('Loads in {0}', allOf(labels)),
      detail: isPartial ? t('reading stopped before the end') : t('as far as is known'),
      severity: isPartial ? vscode.LanguageStatusSeverity.Warning : vscode.LanguageStatusSeverity.Information,
      command: { title: t('Targets'), command: 'workbench.action.openSettings', arguments: ['xfile.targets'] },
    },
  ];
}
