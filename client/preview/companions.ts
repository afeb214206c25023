import * as vscode from 'vscode';
import { t } from '../../core/l10n';
import type { CompanionRole, FileUpdate, ToPreview } from '../../core/preview-messages';
import { modelFilters } from '../documents';
import { pathFrom, resolveFrom } from './paths';
import { ModelSource } from './source';

const dialogs = (): Record<CompanionRole, vscode.OpenDialogOptions> => ({
  link: { title: t('Play the Animation Sets of Another File'), openLabel: t('Link'), canSelectMany: true },
  attachment: { title: t('Attach a Model to the Selected Frame'), openLabel: t('Attach') },
  model: { title: t('Choose the Model for These Animations'), openLabel: t('Use as Model') },
});

/** Supplies one preview with the other .x files that its mix needs, unsaved edits included. */
export class Companions implements vscode.Disposable {
  private readonly sources = new Map<string, ModelSource | undefined>();

  constructor(
    private readonly model: vscode.Uri,
    private readonly send: (message: ToPreview) => void,
  ) {}

  want(files: readonly string[]): void {
    for (const [file, source] of this.sources) {
      if (files.includes(file)) continue;
      source?.dispose();
      this.sources.delete(file);
    }
    for (const file of files) if (!this.sources.has(file)) this.sources.set(file, this.follow(file));
  }

  async pick(role: CompanionRole): Promise<void> {
    if (this.model.scheme === 'untitled') {
      await vscode.window.showInformationMessage(
        t('Save the model first. Other files are found by their path from it.'),
      );
      return;
    }
    const defaultUri = vscode.Uri.joinPath(this.model, '..');
    const filters = modelFilters();
    for (const uri of (await vscode.window.showOpenDialog({ ...dialogs()[role], defaultUri, filters })) ?? []) {
      const file = pathFrom(this.model, uri);
      if (file === undefined)
        void vscode.window.showWarningMessage(t('Choose a file on the same machine as the model.'));
      else this.send({ type: 'companionPicked', role, file });
    }
  }

  dispose(): void {
    this.want([]);
  }

  private follow(file: string): ModelSource | undefined {
    const send = (update: FileUpdate): void => {
      this.send({ type: 'companion', file, update });
    };
    const uri = resolveFrom(this.model, file);
    if (uri) return new ModelSource(uri, send);
    send({ type: 'unreadable', reason: t('A network share or a URL is never opened. Give a path from the model.') });
    return undefined;
  }
}
