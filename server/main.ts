// Starts the language server, in a worker or in a process.
import type { Connection } from 'vscode-languageserver';
import { IS_WORKER } from './host';
import { serve } from './server';

async function connect(): Promise<Connection> {
  // In a process, the library reads the transport from the command line.
  if (!IS_WORKER) return (await import('vscode-languageserver/node')).createConnection();
  const { BrowserMessageReader, BrowserMessageWriter, createConnection } =
    await import('vscode-languageserver/browser');
  return createConnection(new BrowserMessageReader(globalThis), new BrowserMessageWriter(globalThis));
}

void connect().then(serve);
