// Measures the product beside its peers, and holds it against the targets in docs/performance.md.
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { command } from './lib/command.mjs';
import { installDependencies } from './lib/dependencies.mjs';
import { run } from './lib/programs.mjs';
import { root } from './lib/project.mjs';

const USAGE = 'Usage: npm run bench -- [--rows NAME,NAME] [--rounds N] [FILE [SMALLER_FILE]]';

await command(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { rows: { type: 'string' }, rounds: { type: 'string', default: '7' }, help: { type: 'boolean' } },
  });
  if (values.help) return console.log(`${USAGE}\ndocs/performance.md describes the rows.`);
  const rounds = Number(values.rounds);
  if (!Number.isInteger(rounds) || rounds < 1 || positionals.length > 2) throw new Error(USAGE);
  // npm runs scripts in the project's root, and says in INIT_CWD where it was called.
  const files = positionals.map((name) => path.resolve(process.env.INIT_CWD ?? '.', name));

  installDependencies();
  run(process.execPath, ['scripts/build.mjs']);
  // The rows import the product's TypeScript, so they are bundled as it is.
  const folder = path.join(root, '.cache', 'bench');
  const { build } = await import('esbuild');
  await build({
    absWorkingDir: root,
    entryPoints: ['scripts/bench/rows.mjs', 'scripts/bench/reader.mjs'],
    outdir: folder,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20',
  });
  const { runRows } = await import(pathToFileURL(path.join(folder, 'rows.mjs')).href);
  await runRows(values.rows?.split(','), { files, rounds, root, folder, xfile: path.join(root, 'dist', 'xfile.js') });
});
