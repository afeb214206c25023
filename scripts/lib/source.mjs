import path from 'node:path';
import { build } from 'esbuild';
import { root } from './project.mjs';

/** The exports of one of the product's TypeScript files. */
export async function importSource(file) {
  const entryPoints = [path.join(root, file)];
  const { outputFiles } = await build({ entryPoints, bundle: true, format: 'esm', write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}
