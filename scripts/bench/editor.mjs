// An editor's end of a real connection to `xfile lsp`, in a process of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { createProtocolConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import { placeIn, positionAt, toAndFro } from './keystrokes.mjs';

/** Opens a model in a new server, for as long as `use` takes. */
export async function withEditor(xfile, { file, text }, use) {
  const server = spawn(process.execPath, [xfile, 'lsp', '--stdio'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const connection = createProtocolConnection(
    new StreamMessageReader(server.stdout),
    new StreamMessageWriter(server.stdin),
  );
  const ended = once(server, 'exit').then(() => Promise.reject(new Error('The language server has ended.')));
  const uri = pathToFileURL(file).href;
  let version = 1;
  let onFresh;
  connection.onNotification('textDocument/publishDiagnostics', (params) => params.version === version && onFresh());
  const fresh = () => new Promise((resolve) => (onFresh = resolve));

  /** Gives a function that makes `count` keystrokes at once and waits for the diagnostics of the last. */
  function typist(kind) {
    const place = placeIn(text, kind);
    if (!place) return undefined;
    const start = positionAt(text, place.offset);
    const next = toAndFro(place.typed);
    const type = (count = 1) => {
      for (let i = 0; i < count; i++) {
        const { removed, text: typed } = next();
        const range = { start, end: { ...start, character: start.character + removed } };
        const textDocument = { uri, version: ++version };
        void connection.sendNotification('textDocument/didChange', {
          textDocument,
          contentChanges: [{ range, text: typed }],
        });
      }
      return fresh();
    };
    return Object.assign(type, { position: start });
  }

  async function session() {
    connection.listen();
    await connection.sendRequest('initialize', { processId: process.pid, rootUri: null, capabilities: {} });
    await connection.sendNotification('initialized', {});
    void connection.sendNotification('textDocument/didOpen', {
      textDocument: { uri, languageId: 'xfile', version, text },
    });
    await fresh();
    const ask = (method, params) =>
      connection.sendRequest(`textDocument/${method}`, { textDocument: { uri }, ...params });
    return use({ typist, ask });
  }

  try {
    return await Promise.race([session(), ended]);
  } finally {
    connection.dispose();
    server.kill();
  }
}
