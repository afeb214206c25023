// The language client is most of the extension's code, so it is loaded only here, once there is a model.
import * as vscode from 'vscode';
import type { BaseLanguageClient, LanguageClientOptions } from 'vscode-languageclient';
import { LANGUAGE } from './documents';

export const SERVER_NAME = 'X File Tools';
const SERVER_BUNDLE = 'dist/server.js';

/** A client that will run the server as a process, or as a worker where VS Code itself runs in a browser. */
export async function createClient(
  context: vscode.ExtensionContext,
  options: LanguageClientOptions,
): Promise<BaseLanguageClient> {
  if ('importScripts' in globalThis) {
    const { WorkerClient } = await import('./worker-client');
    return new WorkerClient(LANGUAGE, SERVER_NAME, vscode.Uri.joinPath(context.extensionUri, SERVER_BUNDLE), options);
  }
  const { LanguageClient, TransportKind } = await import('vscode-languageclient/node');
  const module = context.asAbsolutePath(SERVER_BUNDLE);
  return new LanguageClient(LANGUAGE, SERVER_NAME, { module, transport: TransportKind.ipc }, options);
}
