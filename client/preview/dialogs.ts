// The files that a preview saves and loads at the user's word. Each is named after the model, and lies beside it.
import * as vscode from 'vscode';
import { decodeText, detectEncoding } from '../../core/format/encoding';
import { t } from '../../core/l10n';
import type { ToPreview } from '../../core/preview-messages';
import { causeOf } from '../../core/wording';
import { fileNameOf, withEnding } from '../documents';

const MIX_EXTENSION = '.xmix.json';
const mixFilters = (): Record<string, string[]> => ({ [t('Animation Mixes')]: ['json'] });

export function saveMix(model: vscode.Uri, text: string): Promise<void> {
  const options = { title: t('Save the Mix'), defaultUri: beside(model, MIX_EXTENSION), filters: mixFilters() };
  return save(options, new TextEncoder().encode(text));
}

export function savePicture(model: vscode.Uri, png: Uint8Array): Promise<void> {
  // Not NAME.png, which is often the model's texture.
  const options = {
    title: t('Save the Picture'),
    defaultUri: beside(model, '-preview.png'),
    filters: { PNG: ['png'] },
  };
  return save(options, png);
}

export async function loadMix(model: vscode.Uri, send: (message: ToPreview) => void): Promise<void> {
  const options = {
    title: t('Load a Mix'),
    openLabel: t('Load'),
    defaultUri: beside(model, MIX_EXTENSION),
    filters: mixFilters(),
  };
  const uri = (await vscode.window.showOpenDialog(options))?.at(0);
  if (!uri) return;
  await reportingFailure(t('The file could not be read.'), async () => {
    const bytes = await vscode.workspace.fs.readFile(uri);
    send({ type: 'mixFile', name: fileNameOf(uri), text: decodeText(bytes, detectEncoding(bytes)) });
  });
}

async function save(options: vscode.SaveDialogOptions, bytes: Uint8Array): Promise<void> {
  const uri = await vscode.window.showSaveDialog(options);
  if (uri) await reportingFailure(t('The file could not be written.'), () => vscode.workspace.fs.writeFile(uri, bytes));
}

async function reportingFailure(failure: string, work: () => Thenable<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    await vscode.window.showErrorMessage(failure, { modal: true, detail: causeOf(error) });
  }
}

function beside(model: vscode.Uri, ending: string): vscode.Uri | undefined {
  return model.scheme === 'untitled' ? undefined : withEnding(model, ending);
}
