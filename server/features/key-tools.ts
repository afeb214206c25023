// A tool is a command, so that offering it costs nothing and it can ask questions. See `core/editing/questions.ts`.
import {
  type CodeAction,
  CodeActionKind,
  ErrorCodes,
  MessageType,
  Range,
  ResponseError,
  ShowMessageNotification,
} from 'vscode-languageserver';
import {
  ASK_KEY_TOOL,
  KEY_TOOL_NAMES,
  type KeyToolCall,
  type Question,
  RUN_KEY_TOOL,
} from '../../core/editing/questions';
import { Refusal } from '../../core/editing/refusal';
import { KEY_TOOLS, runKeyTool } from '../../core/editing/tools';
import { Cursor } from '../../core/editing/tools/cursor';
import { t } from '../../core/l10n';
import { type OpenDocument, spanOf } from '../documents';
import type { Feature, Services } from '../feature';
import { workspaceEditOf } from '../workspace-edit';
import { Pause, RecordedDialogue } from './key-tools/dialogue';

export const keyTools: Feature = (services) => {
  const { connection } = services;
  const show = (type: MessageType, message: string): Promise<void> =>
    connection.sendNotification(ShowMessageNotification.type, { type, message });

  connection.onExecuteCommand(async ({ command, arguments: given }): Promise<Question | null> => {
    const call: unknown = given?.at(0);
    if (command !== RUN_KEY_TOOL || !isCall(call)) {
      throw new ResponseError(ErrorCodes.InvalidParams, t('This is not a call of a key tool.'));
    }
    try {
      const note = await run(call, services);
      if (note) await show(MessageType.Info, note);
    } catch (error) {
      if (error instanceof Pause) return error.question;
      if (!(error instanceof Refusal)) throw error;
      if (call.check === undefined) await show(MessageType.Warning, error.message);
    }
    return null;
  });
  return { executeCommandProvider: { commands: [RUN_KEY_TOOL] } };
};

/** The tools that suit a selection. */
export function keyToolActions(uri: string, { version, document }: OpenDocument, range: Range): CodeAction[] {
  const cursor = new Cursor(document, spanOf(document, range));
  return KEY_TOOL_NAMES.flatMap((tool) => {
    const title = KEY_TOOLS[tool].titleAt(cursor);
    if (title === undefined) return [];
    const call: KeyToolCall = { tool, uri, version, range };
    const command = { title, command: KEY_TOOLS[tool].asks ? ASK_KEY_TOOL : RUN_KEY_TOOL, arguments: [call] };
    return { title, kind: `${CodeActionKind.RefactorRewrite}.xfile.${tool}`, command };
  });
}

function isCall(given: unknown): given is KeyToolCall {
  const { tool, uri, range } = (given ?? {}) as Partial<KeyToolCall>;
  return KEY_TOOL_NAMES.some((name) => name === tool) && typeof uri === 'string' && Range.is(range);
}

/** Gives what the user should be told. */
async function run(call: KeyToolCall, services: Services): Promise<string | undefined> {
  const { connection, documents, client } = services;
  const { tool, uri, version, range } = call;
  const unchanged = (): OpenDocument => {
    const open = documents.get(uri);
    if (open?.version === version) return open;
    throw new Refusal(t('The text has changed in the meantime, so nothing was edited. Try again.'));
  };
  const { document } = unchanged();
  const cursor = new Cursor(document, spanOf(document, range));
  const { edits, note, cursor: place } = await runKeyTool(tool, cursor, new RecordedDialogue(call, services));
  if (call.check !== undefined) return undefined;
  if (edits.length === 0) return note;

  const edit = workspaceEditOf(edits, { ...unchanged(), uri }, client);
  const { applied } = await connection.workspace.applyEdit({ label: KEY_TOOLS[tool].titleAt(cursor), edit });
  if (!applied)
    throw new Refusal(t('The editor did not take the edit. The file may be read-only, or may have changed.'));
  if (place && client.window?.showDocument?.support) {
    await connection.window.showDocument({ uri, takeFocus: true, selection: { start: place, end: place } });
  }
  return note;
}
