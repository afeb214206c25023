// Whole processes: assimp's, and ours.
import { spawnSync } from 'node:child_process';
import path from 'node:path';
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

/** Runs `xfile check`, and gives what it wrote to its standard error. */
export function runCheck({ xfile }, file, nodeOptions = []) {
  const { status, stderr } = spawnSync(process.execPath, [...nodeOptions, xfile, 'check', file], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (status !== 0 && status !== 1) throw new Error(`xfile check ${file} failed.\n${stderr}`);
  return stderr;
}

/** Of `xfile check`, in megabytes. */
export function peakMemory(bench, file) {
  const stderr = runCheck(bench, file, ['--require', path.join(bench.root, 'scripts', 'bench', 'peak-memory.cjs')]);
  return (Number(stderr.trim().split('\n').at(-1)) * 1024) / 1e6;
}
