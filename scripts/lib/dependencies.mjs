import path from 'node:path';
import { isFile, npm } from './programs.mjs';
import { readJson, root } from './project.mjs';

/** Runs `npm ci` unless node_modules already holds what the lockfile asks for. */
export function installDependencies() {
  const { packages } = readJson(path.join(root, 'package-lock.json'));
  const required = Object.entries(packages).filter(([folder, { optional }]) => folder !== '' && !optional);
  if (required.every(([folder, { version }]) => installedVersion(folder) === version)) return;
  console.log('Installing dependencies');
  // Without scripts, as `prepare` is a build, which starts here. In `npm install --global`, npm passes that flag on.
  npm(['ci', '--include=dev', '--ignore-scripts', '--no-global', '--no-audit', '--no-fund']);
}

function installedVersion(folder) {
  const manifest = path.join(root, folder, 'package.json');
  return isFile(manifest) ? readJson(manifest).version : undefined;
}
