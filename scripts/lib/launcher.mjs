import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { root } from './project.mjs';

const SHEBANG = { js: '#!/usr/bin/env node' };
/** By their names in the launcher. Each has the call that shows which of its functions are worth saving as bytecode. */
const PROGRAMS = {
  wholeProgram: { entry: 'server/cli/main.ts', rehearsal: ['info', 'samples/robot.x'] },
  checkProgram: { entry: 'server/cli/check/main.ts', rehearsal: ['check', 'samples'] },
};
const AS_FUNCTIONS = {
  entryPoints: Object.entries(PROGRAMS).map(([name, { entry }]) => ({ in: entry, out: name })),
  banner: { js: '(function (require, __filename, __dirname, HEAD_START) {' },
  footer: { js: '})' },
  write: false,
  sourcemap: false,
};
const HASH_LENGTH = 16;
const LONGEST_REHEARSAL_MS = 60_000;

/**
 * An esbuild plugin that makes a bundle a command: inside server/cli/launcher.ts, with its bytecode in a folder beside
 * it. A build for debugging stays a plain bundle, so that its source map fits.
 */
export function launched(bundle) {
  const file = path.join(root, bundle);
  return {
    name: 'launched',
    setup({ initialOptions, onEnd, esbuild }) {
      const isPlain = !initialOptions.minify;
      Object.assign(initialOptions, isPlain ? { banner: SHEBANG } : AS_FUNCTIONS);
      onEnd(async ({ errors, outputFiles }) => {
        if (errors.length > 0) return;
        if (!isPlain) {
          await writeLauncher(esbuild, outputFiles.map(asComments).join(''), file);
          saveBytecode(file);
        }
        fs.chmodSync(file, 0o755);
      });
    },
  };
}

function asComments({ path: output, text }) {
  return `function ${path.parse(output).name}() {\n//${inAscii(text).replaceAll('\n', '\n//')}\n}\n`;
}

/** esbuild escapes all but regular expressions, and one wide character has V8 take twice as long over the whole text. */
function inAscii(program) {
  return program.replace(/[\u0080-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

async function writeLauncher(esbuild, programs, file) {
  const hash = createHash('sha256').update(programs).digest('hex').slice(0, HASH_LENGTH);
  await esbuild.build({
    entryPoints: [path.join(root, 'server/cli/launcher.ts')],
    outfile: file,
    bundle: true,
    platform: 'node',
    format: 'cjs',
    minify: true,
    banner: SHEBANG,
    footer: { js: programs },
    define: { HASH_OF_PROGRAMS: JSON.stringify(hash) },
  });
}

/** Whatever the command finds or suffers here is for the tests to tell, and no reason to fail a build. */
function saveBytecode(file) {
  fs.rmSync(path.join(path.dirname(file), 'bytecode'), { recursive: true, force: true });
  for (const { rehearsal } of Object.values(PROGRAMS)) {
    spawnSync(process.execPath, ['--require', './scripts/lib/rehearse.cjs', file, ...rehearsal], {
      cwd: root,
      stdio: 'ignore',
      timeout: LONGEST_REHEARSAL_MS,
    });
  }
}
