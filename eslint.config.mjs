import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Keeps a layer from importing the other layers' code and the packages that belong to them. */
function layer(name, forbiddenPackages, { files = [`${name}/**`], nodeModules = [] } = {}) {
  const others = ['client', 'server', 'webview'].filter((other) => other !== name);
  const patterns = [
    { regex: `^(\\.\\./)+(${others.join('|')})/`, message: 'Layers share code only through core.' },
    { regex: `^(${forbiddenPackages.join('|')})(/|$)`, message: `This package does not belong in ${name}.` },
    ...nodeModules.map((module) => ({
      group: [`**/${module}`],
      allowTypeImports: true,
      message: 'It needs Node. Use workspace.files.',
    })),
  ];
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

/** The parts of the server that a browser never loads. */
const DISK_MODULES = [
  'disk-files',
  'manual-sections',
  'model-file',
  'replace-file',
  'textures/disk',
  'textures/missing',
];
const NEEDS_NODE = ['server/cli/**', ...DISK_MODULES.map((name) => `server/${name}.ts`)];
const NOT_FOR_SERVERS = ['vscode', 'vscode-languageclient', 'three', 'lit'];

export default defineConfig(
  globalIgnores(['dist', '.cache', 'test-results']),
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-nested-ternary': 'error', 'max-lines': ['error', 400] } },
  {
    files: ['{core,client,server,webview}/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  { files: ['test/**/*.{ts,mts,cts}'], extends: [typescript.configs.recommended] },
  { files: ['**/*.{mjs,cjs}'], languageOptions: { globals: globals.node } },
  layer('core', ['vscode.*', 'three', 'lit', 'node:.*']),
  layer('server', [...NOT_FOR_SERVERS, 'node:.*', 'vscode-languageserver/node'], {
    nodeModules: ['cli/*', ...DISK_MODULES],
  }),
  layer('server', NOT_FOR_SERVERS, { files: NEEDS_NODE }),
  layer('client', ['vscode-languageserver', 'three', 'lit', 'node:.*']),
  layer('webview', ['vscode', 'vscode-language.*', 'node:.*']),
  {
    files: ['{core,client,server,webview}/**'],
    ignores: [...NEEDS_NODE, 'server/host.ts'],
    rules: { 'no-restricted-globals': ['error', 'Buffer', 'process', 'require', 'setImmediate', '__dirname'] },
  },
);
