import * as vscode from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import { toBase64 } from '../core/base64';
import {
  LIST_FOLDER_REQUEST,
  type ListFolderParams,
  READ_FILE_REQUEST,
  type ReadFileParams,
} from '../core/server-requests';
import { listFolder } from './files';

/** Gives the server the files that are not on its disk. It holds across restarts. */
export function serveFiles(client: BaseLanguageClient): void {
  client.onRequest(LIST_FOLDER_REQUEST, ({ uri }: ListFolderParams) => listFolder(vscode.Uri.parse(uri)));
  client.onRequest(READ_FILE_REQUEST, async ({ uri, length }: ReadFileParams) => {
    const bytes = await vscode.workspace.fs.readFile(vscode.Uri.parse(uri));
    return toBase64(bytes.subarray(0, length));
  });
}
