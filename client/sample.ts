// "X File: Open Sample", which the walkthrough starts with.
import * as vscode from 'vscode';
import { typeOf } from './files';

const MODEL = 'robot.x';
/** Named one by one, as the folder of an extension cannot be listed in a browser. */
const FILES = [MODEL, 'robot.png', 'robot-dance.x', 'robot.xmix.json'];

/** Opens a copy, which outlasts updates of the extension and keeps the user's edits. */
export async function openSample({ extensionUri, globalStorageUri }: vscode.ExtensionContext): Promise<void> {
  const { fs } = vscode.workspace;
  for (const name of FILES) {
    const copy = vscode.Uri.joinPath(globalStorageUri, 'samples', name);
    if ((await typeOf(copy)) !== undefined) continue;
    // `fs.copy` would pass on that an installed file is read-only.
    await fs.writeFile(copy, await fs.readFile(vscode.Uri.joinPath(extensionUri, 'samples', name)));
  }
  const document = await vscode.workspace.openTextDocument(vscode.Uri.joinPath(globalStorageUri, 'samples', MODEL));
  const editor = await vscode.window.showTextDocument(document, { viewColumn: vscode.ViewColumn.One, preview: false });
  // The keys are what there is to play with.
  const firstSet = document.positionAt(document.getText().search(/^AnimationSet /m));
  editor.selection = new vscode.Selection(firstSet, firstSet);
  editor.revealRange(editor.selection, vscode.TextEditorRevealType.AtTop);
  await vscode.commands.executeCommand('xfile.openPreviewToSide', document.uri);
}
