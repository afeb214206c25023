// Bundles the extension into dist/. With --watch it builds unminified, and again on every change.
// With --types it also writes the library's declarations, which only the npm package needs.
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { BUNDLES } from './lib/bundles.mjs';
import { writeDeclarations } from './lib/declarations.mjs';
import { installDependencies } from './lib/dependencies.mjs';
import { thirdPartyNotices } from './lib/notices.mjs';
import { root } from './lib/project.mjs';

const { watch, types } = parseArgs({ options: { watch: { type: 'boolean' }, types: { type: 'boolean' } } }).values;

// F5 on a fresh clone starts here.
installDependencies();
const esbuild = await import('esbuild');

const shared = {
  absWorkingDir: root,
  outdir: 'dist',
  bundle: true,
  minify: !watch,
  sourcemap: true,
  metafile: true,
  legalComments: 'none', // They ship in full as third-party notices.
  logLevel: 'warning',
};

const bundles = BUNDLES.map((options) => ({ ...shared, ...options }));

async function buildOnce() {
  // Every bundle runs to its end, so that one call shows all errors. esbuild prints them itself.
  const results = await Promise.allSettled(bundles.map((options) => esbuild.build(options)));
  if (results.some(({ status }) => status === 'rejected')) process.exit(1);
  const notices = thirdPartyNotices(results.map(({ value }) => value.metafile));
  fs.writeFileSync(path.join(root, 'dist/THIRD-PARTY-NOTICES.txt'), notices);
  if (types) await writeDeclarations();
}

/** Prints what .vscode/tasks.json reads: the errors, between one start and one finish for all the bundles. */
function progressPlugin() {
  let running = 0;
  return {
    name: 'progress',
    setup(build) {
      build.onStart(() => {
        if (running++ === 0) console.log('Build started');
      });
      build.onEnd(({ errors }) => {
        for (const { location, text } of errors) {
          if (location) console.log(`${location.file}:${location.line}:${location.column + 1}: ${text}`);
        }
        if (--running === 0) console.log('Build finished');
      });
    },
  };
}

async function buildOnEveryChange() {
  const progress = progressPlugin();
  const contexts = await Promise.all(
    bundles.map(({ plugins = [], ...options }) => esbuild.context({ ...options, plugins: [...plugins, progress] })),
  );
  await Promise.all(contexts.map((context) => context.watch()));
}

await (watch ? buildOnEveryChange() : buildOnce());
