// Whole processes: assimp's, and ours.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { findOnPath, run } from '../lib/programs.mjs';

export const assimp = findOnPath('assimp');

export function runAssimp(file) {
  return run(assimp, ['info', file, '-r'], {
    stdio: 'pipe',
    cwd: path.dirname(file),
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
}

/** The trial for A: the time that assimp itself reports for its import. */
export const assimpImport = (file) =>
  assimp && (() => Number(/import took approx\. ([\d.]+)/.exec(runAssimp(file))?.[1]) * 1000);

/** Runs `xfile check`, and gives its peak memory in megabytes. */
export function runCheck({ xfile, root }, file) {
  const probe = ['--import', pathToFileURL(path.join(root, 'scripts', 'bench', 'peak-memory.mjs')).href];
  const { status, stderr } = spawnSync(process.execPath, [...probe, xfile, 'check', file], {
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  if (status !== 0 && status !== 1) throw new Error(`xfile check ${file} failed.\n${stderr}`);
  return (Number(stderr.trim().split('\n').at(-1)) * 1024) / 1e6;
}
