import * as vscode from 'vscode';
import { encodingNamed, type TextEncoding } from '../core/format/encoding';
import { HEADER_LENGTH, parseHeader } from '../core/format/header';
import { t } from '../core/l10n';
import { storedMount } from '../core/text-view';

export const LANGUAGE = 'xfile';
export const MODEL_NAME = /\.x$/i;
export const ENCODING_SETTING = 'xfile.encoding';

export function isSameFile(a: vscode.Uri, b: vscode.Uri): boolean {
  return a.toString() === b.toString();
}

export function fileNameOf(uri: vscode.Uri): string {
  return uri.path.slice(uri.path.lastIndexOf('/') + 1);
}

/** For a notification, which would turn "[text](address)" into a link. */
export function plainFileNameOf(uri: vscode.Uri): string {
  return fileNameOf(uri).replaceAll('](', '] (');
}

/** The file behind a text view. Any other URI stays as it is. */
export function storedUriOf(uri: vscode.Uri): vscode.Uri {
  return uri.with(storedMount(uri));
}

/** The model's URI with another ending in the place of ".x". */
export function withEnding(model: vscode.Uri, ending: string): vscode.Uri {
  return model.with({ path: model.path.replace(MODEL_NAME, '') + ending });
}

export function modelFilters(): Record<string, string[]> {
  return { [t('DirectX Models')]: ['x', 'X'], [t('All Files')]: ['*'] };
}

/** False for a binary file that VS Code has been made to show as text. */
export function isModelText(document: vscode.TextDocument): boolean {
  const header = parseHeader(document.getText(new vscode.Range(0, 0, 0, HEADER_LENGTH)));
  return (header?.encoding ?? 'txt') === 'txt';
}

export function openTextOf(uri: vscode.Uri): vscode.TextDocument | undefined {
  return vscode.workspace.textDocuments.find(
    (document) => !document.isClosed && isSameFile(document.uri, uri) && isModelText(document),
  );
}

/** The encoding that the user has set for a file; none if it is to be detected. */
export function configuredEncoding(uri: vscode.Uri): TextEncoding | undefined {
  return encodingNamed(vscode.workspace.getConfiguration(undefined, uri).get(ENCODING_SETTING, 'auto'));
}

/** Calls back for each text document that is open, now or later. */
export function forEachDocument(callback: (document: vscode.TextDocument) => void): vscode.Disposable {
  for (const document of vscode.workspace.textDocuments) callback(document);
  return vscode.workspace.onDidOpenTextDocument(callback);
}
