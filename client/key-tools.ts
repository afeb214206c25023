import * as vscode from 'vscode';
import type { LanguageServer } from './language-server';

export function registerKeyTools(server: LanguageServer): vscode.Disposable {
  return new vscode.Disposable(() => server);
}
