import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { on } from 'node:events';

const server = fork('node_modules/xfile-tools/dist/xfile.js', ['lsp', '--node-ipc']);
server.send({ jsonrpc: '2.0', id: 1, method: 'initialize', params: { processId: null, capabilities: {} } });
for await (const [{ id, result }] of on(server, 'message', { signal: AbortSignal.timeout(60_000) })) {
  if (id !== 1) continue;
  assert.ok(result.capabilities.hoverProvider);
  break;
}
server.kill();
