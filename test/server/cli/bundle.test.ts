// The command as a process, for what cannot be seen from inside one.
import { fork, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import {
  createProtocolConnection,
  IPCMessageReader,
  IPCMessageWriter,
  type PublishDiagnosticsParams,
  StreamMessageReader,
  StreamMessageWriter,
} from 'vscode-languageserver/node';
import { unmarked } from '../../core/checks/marked';
import { scratch } from '../scratch';

const bundle = 'dist/xfile.js';
const BROKEN = 'test/fixtures/cases/extra-closing-brace.x';

it.each([
  [0, 'samples'],
  [1, BROKEN],
  [2, 'nothing.x'],
])('exits with %i for %s, and sends no colours down a pipe', (status, file) => {
  const result = spawnSync(process.execPath, [bundle, 'check', file], { encoding: 'utf8' });
  expect(result.status).toBe(status);
  expect(result.stdout).not.toContain('\x1b');
});

it('works when it is copied alone', () => {
  const at = scratch({ 'xfile.js': fs.readFileSync(bundle) });
  const run = (args: string[]) => spawnSync(process.execPath, [at('xfile.js'), ...args], { encoding: 'utf8' });
  expect(run(['convert', 'samples/flag.x', at('flag.glb')])).toMatchObject({ status: 0, stderr: '' });
  expect(run(['lsp', '--stdio']).stderr).toBe('');
});

it.each(['check', 'info'])('starts %s from the bytecode that the build has saved', (command) => {
  const at = scratch({
    'spy.cjs': `const vm = require('node:vm');
      vm.Script = class extends vm.Script {
        constructor(...args) {
          super(...args);
          console.error('rejected:', this.cachedDataRejected);
        }
      };`,
  });
  const result = spawnSync(process.execPath, ['--require', at('spy.cjs'), bundle, command, 'samples/flag.x']);
  expect(result.stderr.toString().trim()).toBe('rejected: false');
  for (const bytecode of fs.readdirSync('dist/bytecode'))
    expect(fs.readFileSync(`dist/bytecode/${bytecode}`).includes(process.cwd())).toBe(false);
});

it('holds its program in ASCII, and still reads Japanese and compressed models', () => {
  expect(fs.readFileSync(bundle, 'latin1')).not.toMatch(/[\x80-\xff]/);
  const name = [0x83, 0x7b, 0x81, 0x5b, 0x83, 0x93];
  const at = scratch({ 'a.x': Buffer.from([...Buffer.from(unmarked('Frame ')), ...name, ...Buffer.from(' {}')]) });
  const run = (...args: string[]) => spawnSync(process.execPath, [bundle, ...args], { encoding: 'utf8' }).stdout;
  run('convert', '--to=bzip', at('a.x'), at('b.x'));
  expect(run('pose', at('b.x'))).toContain('ボーン');
});

it('finds the same without WebAssembly', () => {
  const answer = (...options: string[]) =>
    spawnSync(process.execPath, [
      ...options,
      bundle,
      'check',
      '--format=json',
      'test/fixtures/cases',
    ]).stdout.toString();
  const at = scratch({ 'forbid.cjs': 'delete globalThis.WebAssembly;' });
  expect(answer('--require', at('forbid.cjs'))).toBe(answer());
  expect(answer()).toContain('brace-extra');
});

it('stays quiet, and exits truthfully, when nobody listens', async () => {
  const child = spawn(process.execPath, [bundle, 'check', '--format=json', 'samples', BROKEN]);
  child.stdout.destroy();
  const [[status], complaints] = await Promise.all([once(child, 'close'), child.stderr.toArray()]);
  expect({ status, complaints }).toEqual({ status: 1, complaints: [] });
});

it.each(['--stdio', '--node-ipc'])('serves over %s until told to exit', async (transport) => {
  const child = fork(bundle, ['lsp', transport, `--clientProcessId=${process.pid}`], { silent: true, execArgv: [] });
  onTestFinished(() => void child.kill());
  const client =
    transport === '--stdio'
      ? createProtocolConnection(new StreamMessageReader(child.stdout!), new StreamMessageWriter(child.stdin!))
      : createProtocolConnection(new IPCMessageReader(child), new IPCMessageWriter(child));
  const published = new Promise<PublishDiagnosticsParams>((resolve) =>
    client.onNotification('textDocument/publishDiagnostics', resolve),
  );
  client.listen();
  await client.sendRequest('initialize', { processId: null, rootUri: null, capabilities: {} });
  await client.sendNotification('initialized', {});
  const textDocument = { uri: 'untitled:1', languageId: 'xfile', version: 1, text: unmarked('}') };
  await client.sendNotification('textDocument/didOpen', { textDocument });
  expect((await published).diagnostics).toMatchObject([{ code: 'brace-extra' }]);
  await client.sendRequest('shutdown');
  const [[status]] = await Promise.all([once(child, 'exit'), client.sendNotification('exit')]);
  expect(status).toBe(0);
});

it('packs a texture as PNG, which takes other parts of fflate than a compressed model does', () => {
  const pixel = Uint8Array.of(0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 24, 0, 10, 20, 30);
  const model = fs.readFileSync('samples/robot.x', 'utf8').replace('"robot.png"', '"skin.tga"');
  const at = scratch({ 'a.x': model, 'skin.tga': pixel });
  const { status, stderr } = spawnSync(process.execPath, [bundle, 'convert', at('a.x'), at('a.glb')]);
  expect(String(stderr)).not.toContain('error');
  expect(status).toBe(0);
  expect(fs.readFileSync(at('a.glb')).includes('IHDR')).toBe(true);
});
