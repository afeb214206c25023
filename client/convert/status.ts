import * as vscode from 'vscode';
import { encodingLabel } from '../../core/format/encoding-labels';
import { t } from '../../core/l10n';
import { TEXT_VIEW_SCHEME } from '../../core/text-view';
import { isViewerActive } from '../viewer';
import type { Origins } from './origins';
import { formatLabel } from './wording';

/** Offers "Edit as Text" beside the viewer, and says of such a text how it is saved. */
export function showStatus(origins: Origins): vscode.Disposable {
  const item = vscode.window.createStatusBarItem('xfile.textView', vscode.StatusBarAlignment.Right, 101);
  item.name = t('Edit as Text');

  function update(): void {
    const uri = vscode.window.activeTextEditor?.document.uri;
    const storage = uri?.scheme === TEXT_VIEW_SCHEME ? origins.of(uri)?.storage : undefined;
    if (isViewerActive()) {
      item.text = `$(go-to-file) ${t('Edit as Text')}`;
      item.tooltip = t('Open this model as text. Saving writes it back in its own encoding.');
      item.command = 'xfile.editAsText';
      item.show();
    } else if (storage) {
      const { encoding, floatBits, codePage } = storage;
      // VS Code's own item beside it says UTF-8, which is only true of the text in the editor.
      const label =
        codePage === 'utf8' ? t('Saves as {0}', encoding) : t('Saves as {0}, {1}', encoding, encodingLabel(codePage));
      item.text = `$(file-binary) ${label}`;
      item.tooltip = t(
        '{0}, with floats of {1} bits and names in {2}',
        formatLabel(encoding),
        floatBits,
        encodingLabel(codePage),
      );
      item.command = undefined;
      item.show();
    } else item.hide();
  }

  update();
  return vscode.Disposable.from(
    item,
    origins.onDidChange(update),
    vscode.window.onDidChangeActiveTextEditor(update),
    vscode.window.tabGroups.onDidChangeTabs(update),
    vscode.window.tabGroups.onDidChangeTabGroups(update),
  );
}
