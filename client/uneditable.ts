import * as vscode from 'vscode';
import { sniffHeader } from '../core/format/header';
import { TEXT_VIEW_SCHEME } from '../core/text-view';

/** VS Code keeps a larger text document to itself. */
export const LARGEST_SHARED_TEXT = 50 * 1024 * 1024;

/** Whether a file is a model that will never be a text document: a binary one, or a huge one. */
export async function isUneditableModel(uri: vscode.Uri): Promise<boolean> {
  if (uri.scheme === TEXT_VIEW_SCHEME) return false;
  try {
    const { size } = await vscode.workspace.fs.stat(uri);
    // There is no reading just the start of a file, and no other kind of .x file is this large.
    return size > LARGEST_SHARED_TEXT || (await isBinaryModel(uri));
  } catch {
    return false;
  }
}

/** True for the compressed encodings too. */
export async function isBinaryModel(uri: vscode.Uri): Promise<boolean> {
  return (sniffHeader(await vscode.workspace.fs.readFile(uri))?.encoding ?? 'txt') !== 'txt';
}
