// What goes into dist/. docs/developing.md says why it is split as it is.
import { builtinModules, createRequire } from 'node:module';
import { launched } from './launcher.mjs';
import { root } from './project.mjs';

// The targets are what VS Code 1.100 runs on. A dynamic import becomes a late require().
const node = { platform: 'node', format: 'cjs', target: 'node20', supported: { 'dynamic-import': false } };
const browser = { platform: 'browser', format: 'iife', target: 'chrome132' };
// It needs nothing of Node. Its users may have to read a stack trace, and have their own minifier.
const library = {
  platform: 'browser',
  target: 'es2023',
  minify: false,
  sourcemap: false,
  entryPoints: { library: 'core/index.ts' },
  external: ['node:*'],
};

export const BUNDLES = [
  {
    ...node,
    entryPoints: { client: 'client/extension.ts' },
    external: ['vscode', './worker-client'],
    plugins: [oneVscode(), keptApart(/^vscode-languageclient\/node$/, './language-client.js')],
  },
  { ...node, entryPoints: { 'language-client': 'vscode-languageclient/node' }, external: ['vscode'] },
  // The browser's extension host can load only one file.
  {
    ...node,
    platform: 'browser',
    entryPoints: { 'client.browser': 'client/extension.ts' },
    external: ['vscode', 'vscode-languageclient/node'],
    plugins: [oneVscode()],
  },
  // For a worker and a process alike. It takes the browser's version of each package, which runs in both.
  {
    ...node,
    platform: 'browser',
    format: 'iife',
    entryPoints: { server: 'server/main.ts' },
    external: ['node:*', ...builtinModules],
    plugins: [nodeTransports()],
  },
  // One file, which works wherever it is copied to. `launched` adds a second program to it, for `check` alone.
  {
    ...node,
    entryPoints: { xfile: 'server/cli/main.ts' },
    external: ['vscode-languageserver/browser'],
    // fflate fills large tables as it loads, and its version for Node loads worker threads, which we do not use.
    plugins: [loadedLate(/^fflate$/, 'fflate/browser'), launched('dist/xfile.js')],
  },
  { ...library, format: 'cjs' },
  { ...library, format: 'esm', outExtension: { '.js': '.mjs' } },
  // Its content security policy forbids WebAssembly, and to try would be logged as a violation.
  { ...browser, entryPoints: { webview: 'webview/main.ts' }, define: { WebAssembly: 'undefined' } },
  { ...browser, entryPoints: { webview: 'webview/style.css' }, loader: { '.ttf': 'file' }, assetNames: '[name]' },
];

/** Leaves an import to another bundle, which is then not even parsed until it is needed. */
function keptApart(filter, bundle) {
  return {
    name: 'kept apart',
    setup: (build) => build.onResolve({ filter }, () => ({ path: bundle, external: true })),
  };
}

/** Has an import lead to a stand-in with all the exports of `module`, which is only loaded when one is used. */
function loadedLate(filter, module) {
  const namespace = 'late';
  // On a fresh clone, the module is not installed until the build has begun.
  const names = () => Object.keys(createRequire(import.meta.url)(module));
  const contents = () => `for (const name of ${JSON.stringify(names())})
    Object.defineProperty(exports, name, { enumerable: true, get: () => require('${module}')[name] });`;
  return {
    name: 'loaded late',
    setup(build) {
      build.onResolve({ filter }, ({ path }) => ({ path, namespace }));
      build.onLoad({ filter, namespace }, () => ({ contents: contents(), resolveDir: root }));
    },
  };
}

/** esbuild would copy the whole API for each file that imports it, which is most of the cost of activating. */
function oneVscode() {
  const namespace = 'shared';
  return {
    name: 'one vscode',
    setup(build) {
      build.onResolve({ filter: /^vscode$/, namespace: 'file' }, ({ kind }) =>
        kind === 'import-statement' ? { path: 'vscode', namespace } : undefined,
      );
      build.onLoad({ filter: /^vscode$/, namespace }, () => ({ contents: "export * from 'vscode';" }));
    },
  };
}

/** The protocol's packages hide their `/node` entries from a build for the browser. */
function nodeTransports() {
  const resolve = ({ path: name, importer }) => ({ path: createRequire(importer).resolve(name) });
  return { name: 'node transports', setup: (build) => build.onResolve({ filter: /^vscode-[\w-]+\/node$/ }, resolve) };
}
