import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { root } from './project.mjs';

const HASH_LENGTH = 16;

/** An esbuild plugin that puts a bundle into server/cli/launcher.ts, and its bytecode into a folder beside it. */
export function launched(bundle) {
  const file = path.join(root, bundle);
  return {
    name: 'launched',
    setup(build) {
      build.initialOptions.banner = { js: '(function (require, __filename, __dirname) {' };
      build.initialOptions.footer = { js: '})' };
      build.onEnd(async ({ errors }) => {
        if (errors.length > 0) return;
        const program = fs.readFileSync(file, 'utf8');
        const hash = createHash('sha256').update(program).digest('hex').slice(0, HASH_LENGTH);
        saveBytecode(file, hash);
        await build.esbuild.build({
          entryPoints: [path.join(root, 'server/cli/launcher.ts')],
          outfile: file,
          platform: 'node',
          format: 'cjs',
          minify: true,
          banner: { js: '#!/usr/bin/env node' },
          define: { PROGRAM: JSON.stringify(program), PROGRAM_HASH: JSON.stringify(hash) },
        });
        fs.chmodSync(file, 0o755);
      });
    },
  };
}

function saveBytecode(file, hash) {
  const folder = path.join(path.dirname(file), 'bytecode');
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder);
  const name = [hash, process.version, process.platform, process.arch].join('-');
  // Whatever the command finds or suffers there is for the tests to tell, and no reason to fail a build.
  spawnSync(process.execPath, ['scripts/lib/rehearse.cjs', file, path.join(folder, name)], {
    cwd: root,
    stdio: 'ignore',
  });
}
