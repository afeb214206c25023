import { PassThrough } from 'node:stream';
import { onTestFinished } from 'vitest';
import {
  type ClientCapabilities,
  createConnection,
  createProtocolConnection,
  type PublishDiagnosticsParams,
  type Range,
  StreamMessageReader,
  StreamMessageWriter,
} from 'vscode-languageserver/node';
import type { InitializationOptions } from '../../core/server-requests';
import { serve } from '../../server/server';

interface Setup {
  readonly capabilities?: ClientCapabilities;
  readonly folder?: string;
  /** Answers workspace/configuration. */
  readonly settings?: () => unknown;
  readonly locale?: string;
  readonly initializationOptions?: InitializationOptions;
}

/** An editor's end of a real connection to the server. */
export async function startEditor({ capabilities = {}, folder, settings, ...more }: Setup = {}) {
  const [up, down] = [new PassThrough(), new PassThrough()];
  const server = createConnection(new StreamMessageReader(up), new StreamMessageWriter(down));
  const client = createProtocolConnection(new StreamMessageReader(down), new StreamMessageWriter(up));
  onTestFinished(() => client.dispose());
  const published: PublishDiagnosticsParams[] = [];
  const watched: unknown[] = [];
  client.onNotification('textDocument/publishDiagnostics', (params) => void published.push(params));
  client.onRequest('workspace/configuration', async () => [await settings?.()]);
  client.onRequest('client/registerCapability', ({ registrations }) => {
    for (const { globPattern } of registrations[0].registerOptions.watchers ?? []) watched.push(globPattern);
  });
  serve(server);
  client.listen();
  const workspaceFolders = folder ? [{ uri: folder, name: 'project' }] : null;
  await client.sendRequest('initialize', { processId: null, rootUri: null, capabilities, workspaceFolders, ...more });
  await client.sendNotification('initialized', {});

  let version = 0;
  return {
    client,
    published,
    /** The patterns that the server has asked to hear about. */
    watched,
    /** The codes that were published last. */
    codes: () => published.at(-1)?.diagnostics.map(({ code }) => code),
    open: (uri: string, text: string) =>
      client.sendNotification('textDocument/didOpen', {
        textDocument: { uri, languageId: 'xfile', version: ++version, text },
      }),
    change: (uri: string, range: Range, text: string) =>
      client.sendNotification('textDocument/didChange', {
        textDocument: { uri, version: ++version },
        contentChanges: [{ range, text }],
      }),
  };
}
