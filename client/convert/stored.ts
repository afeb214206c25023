import type * as vscode from 'vscode';
import { storedMount } from '../../core/text-view';

export const MODEL_NAME = /\.x$/i;

/** The file behind a text view. Any other URI stays as it is. */
export function storedUriOf(uri: vscode.Uri): vscode.Uri {
  return uri.with(storedMount(uri));
}

/** The model's URI with another ending in the place of ".x". */
export function withEnding(model: vscode.Uri, ending: string): vscode.Uri {
  return model.with({ path: model.path.replace(MODEL_NAME, '') + ending });
}
