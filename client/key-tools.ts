// The server does the work of the key tools. This puts its questions to the user.
import * as vscode from 'vscode';
import {
  ASK_KEY_TOOL,
  KEY_TOOL_NAMES,
  type KeyToolCall,
  type KeyToolName,
  type Question,
  RUN_KEY_TOOL,
} from '../core/editing/questions';
import { t } from '../core/l10n';
import { fileNameOf, LANGUAGE } from './documents';
import type { LanguageServer } from './language-server';

type Send = (call: KeyToolCall) => Promise<Question | null>;

export function registerKeyTools(server: LanguageServer): vscode.Disposable {
  const send: Send = (call) => server.request('workspace/executeCommand', { command: RUN_KEY_TOOL, arguments: [call] });
  return vscode.Disposable.from(
    vscode.commands.registerCommand(ASK_KEY_TOOL, (call: KeyToolCall) => converse(call, send)),
    ...KEY_TOOL_NAMES.map((tool) => vscode.commands.registerCommand(`xfile.${tool}`, () => runAtCursor(tool, send))),
  );
}

async function runAtCursor(tool: KeyToolName, send: Send): Promise<void> {
  const editor = vscode.window.activeTextEditor ?? (await editorOfActivePreview());
  if (editor?.document.languageId !== LANGUAGE) {
    void vscode.window.showWarningMessage(t('Open the text of a DirectX model first.'));
    return;
  }
  const { document, selection } = editor;
  const [start, end] = [selection.start, selection.end].map(({ line, character }) => ({ line, character }));
  await converse({ tool, uri: document.uri.toString(), version: document.version, range: { start, end } }, send);
}

/** It gets the keyboard, so that the edit is seen and can be undone. Of a preview's tab, VS Code only tells the title. */
async function editorOfActivePreview(): Promise<vscode.TextEditor | undefined> {
  const title = vscode.window.tabGroups.activeTabGroup.activeTab?.label;
  const editor = vscode.window.visibleTextEditors.find(
    ({ document }) => t('Preview {0}', fileNameOf(document.uri)) === title,
  );
  return editor && vscode.window.showTextDocument(editor.document, editor.viewColumn);
}

async function converse(call: KeyToolCall, send: Send): Promise<void> {
  const question = await send(call);
  if (!question) return;
  const answered = (text: string): KeyToolCall => ({ ...call, answers: { ...call.answers, [question.id]: text } });
  const problemWith = async (text: string): Promise<string | undefined> =>
    (await send({ ...answered(text), check: question.id }))?.problem;
  const text = await ask(question, vscode.Uri.parse(call.uri), problemWith);
  if (text !== undefined) await converse(answered(text), send);
}

async function ask(
  { prompt, default: value, choices, isFile }: Question,
  model: vscode.Uri,
  validateInput: (text: string) => Promise<string | undefined>,
): Promise<string | undefined> {
  if (choices) return vscode.window.showQuickPick(choices, { placeHolder: prompt });
  if (!isFile) return vscode.window.showInputBox({ prompt, value, validateInput });
  const picked = await vscode.window.showOpenDialog({
    title: prompt,
    defaultUri: model.scheme === 'untitled' ? undefined : vscode.Uri.joinPath(model, '..'),
    filters: { [t('DirectX Models')]: ['x', 'X'] },
  });
  return picked?.at(0)?.toString();
}
