import { spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { obtainCodeServer } from './obtain-code-server.mjs';
import { isFile, run } from './programs.mjs';
import { packagedExtension, writeJson } from './project.mjs';

/** Nothing that covers the editor, takes the keyboard or goes online. */
const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.tips.enabled': false,
  'chat.disableAIFeatures': true,
  'telemetry.telemetryLevel': 'off',
  'extensions.autoCheckUpdates': false,
  'extensions.ignoreRecommendations': true,
  'json.schemaDownload.enable': false,
  'remote.autoForwardPorts': false,
  'git.enabled': false,
  'files.autoSave': 'off', // As on the desktop; the web workbench would save every keystroke.
};

const START_TIMEOUT_MS = 60_000;

/** code-server on loopback, with the packaged extension in a throwaway profile. It ends with this process. */
export class CodeServer {
  /** Resolves with all that the server printed, once it has ended. */
  ended;
  #profile;
  #process;
  #address;

  /** `extensions` are .vsix files to install beside ours. */
  static async start(settings = {}, { asksForTrust = false, extensions = [] } = {}) {
    const launcher = launcherOf(obtainCodeServer());
    const server = new CodeServer();
    try {
      await server.#start(launcher, settings, { asksForTrust, extensions });
      return server;
    } catch (error) {
      server.stop();
      throw error;
    }
  }

  /** The address that opens `folder`, and in it `file` if one is given. Both paths are absolute. */
  addressOf(folder, file) {
    const url = new URL(this.#address);
    url.searchParams.set('folder', folder);
    if (file) {
      const uri = `vscode-remote://${url.host}${file.split('/').map(encodeURIComponent).join('/')}`;
      url.searchParams.set('payload', JSON.stringify([['openFile', uri]]));
    }
    return url.href;
  }

  /** The id of the process group that holds all that the server has started. */
  get group() {
    return this.#process?.pid;
  }

  /** The unsaved texts that VS Code has backed up, and will restore after a reload. */
  get backups() {
    const folder = path.join(this.#profile, 'User/Backups');
    const names = fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true }) : [];
    return names
      .map((name) => path.join(folder, name))
      .filter(isFile)
      .map((file) => fs.readFileSync(file, 'utf8'));
  }

  stop = () => {
    process.off('exit', this.stop);
    if (this.#process?.pid) killGroup(this.#process.pid);
    this.#process = undefined;
    fs.rmSync(this.#profile, { recursive: true, force: true, maxRetries: 5 });
  };

  async #start([program, ...launcherArgs], settings, { asksForTrust, extensions }) {
    this.#profile = fs.mkdtempSync(path.join(os.tmpdir(), 'xfile-tools-'));
    process.once('exit', this.stop);
    const args = [...launcherArgs, ...createProfile(this.#profile, settings)];
    const env = environmentFor(program, this.#profile);
    const installs = [packagedExtension(), ...extensions].flatMap((file) => ['--install-extension', file]);
    run(program, [...args, ...installs], { env, stdio: 'pipe' });

    // In a process group of its own, so that stop() also reaches the extension host and the language server.
    const options = { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] };
    const trust = asksForTrust ? [] : ['--disable-workspace-trust'];
    this.#process = spawn(program, [...args, ...trust, '--disable-proxy'], options);
    this.#address = await this.#listening();
  }

  #listening() {
    let log = '';
    this.ended = new Promise((resolve) => this.#process.once('exit', () => resolve(log)));
    return new Promise((resolve, reject) => {
      const fail = () => reject(new Error(`code-server did not start.\n${log}`));
      setTimeout(fail, START_TIMEOUT_MS).unref();
      this.ended.then(fail);
      for (const stream of [this.#process.stdout, this.#process.stderr]) {
        stream.on('data', (text) => {
          log += text;
          const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(log);
          if (address) resolve(address[0]);
        });
      }
    });
  }
}

/** The words that start code-server. conda-forge's own launcher splits paths at spaces, so it is passed over. */
function launcherOf(program) {
  const prefix = path.resolve(fs.realpathSync(program), '../..');
  const direct = [path.join(prefix, 'bin/node'), path.join(prefix, 'share/code-server/out/node/entry.js')];
  return direct.every(isFile) ? direct : [program];
}

/** Fills `folder` with a profile and returns the arguments that select it. */
function createProfile(folder, settings) {
  const config = path.join(folder, 'config.yaml');
  fs.writeFileSync(config, 'bind-addr: 127.0.0.1:0\nauth: none\ndisable-telemetry: true\ndisable-update-check: true\n');
  writeJson(path.join(folder, 'User/settings.json'), { ...QUIET_SETTINGS, ...settings });
  return ['--config', config, '--user-data-dir', folder, '--extensions-dir', path.join(folder, 'extensions')];
}

function environmentFor(program, profile) {
  return {
    ...process.env,
    PATH: [path.dirname(program), process.env.PATH].join(path.delimiter), // The Node it came with goes first.
    XDG_DATA_HOME: profile,
    EXTENSIONS_GALLERY: '{}',
    // These would move it off loopback or off its free port.
    CODE_SERVER_HOST: undefined,
    PORT: undefined,
    // These would hand the call to the editor whose terminal we run in.
    VSCODE_IPC_HOOK_CLI: undefined,
    CODE_SERVER_PARENT_PID: undefined,
  };
}

function killGroup(pid) {
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // It has already gone.
  }
}
