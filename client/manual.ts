// VS Code opens a link to a Markdown file as source, and at the top. A command can show the page at the right entry.
import * as vscode from 'vscode';
import { DIAGNOSTICS_PAGE } from '../core/server-requests';
import { fileNameOf } from './documents';

const EXPLAIN = 'xfile.explainDiagnostic';

export function registerManual({ extensionUri }: vscode.ExtensionContext): vscode.Disposable {
  return vscode.commands.registerCommand(EXPLAIN, async (code: string) => {
    const entry = vscode.Uri.joinPath(extensionUri, DIAGNOSTICS_PAGE).with({ fragment: code });
    // Otherwise each link would open one more column.
    await vscode.window.tabGroups.close(vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.filter(showsManual)));
    try {
      await vscode.commands.executeCommand('markdown.showPreviewToSide', entry);
    } catch {
      // The preview is an extension, which may be disabled. There is no asking, as it may run in another host.
      await vscode.commands.executeCommand('vscode.open', entry);
    }
  });
}

/** A preview does not tell which file it shows, except in its label. */
function showsManual({ input, label }: vscode.Tab): boolean {
  const isPreview = input instanceof vscode.TabInputWebview && input.viewType.endsWith('markdown.preview');
  return isPreview && label.includes(fileNameOf(vscode.Uri.file(DIAGNOSTICS_PAGE)));
}

/** Parses a URI from the server, and turns one of an entry in the manual into the command that shows it. */
export function withManualLinks(text: string): vscode.Uri {
  const uri = vscode.Uri.parse(text);
  if (!uri.path.endsWith(`/${DIAGNOSTICS_PAGE}`) || uri.fragment === '') return uri;
  return vscode.Uri.from({ scheme: 'command', path: EXPLAIN, query: JSON.stringify([uri.fragment]) });
}
