import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { root } from './project.mjs';

export const isWindows = process.platform === 'win32';

/** A program that this machine neither has nor can obtain, as opposed to one that went wrong. */
export class UnavailableError extends Error {}

export function isFile(file) {
  try {
    return fs.statSync(file).isFile();
  } catch {
    return false; // PATH often lists folders that are gone or closed to us.
  }
}

/** The full path of the first of `names` that is on PATH. */
export function findOnPath(...names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  // Windows has `code` and `npm` without an extension too, but those are for POSIX shells.
  const extensions = isWindows ? ['.exe', '.cmd', '.bat'] : [''];
  return names
    .flatMap((name) => folders.flatMap((folder) => extensions.map((end) => path.resolve(folder, name + end))))
    .find(isFile);
}

/** The program that an environment variable names, by path or by name. A wrong value is an error, not a hint. */
export function findInEnvironment(variable) {
  const value = process.env[variable];
  if (!value) return undefined;
  const program = isFile(value) ? path.resolve(value) : findOnPath(value);
  if (!program) throw new Error(`${variable} is set to ${value}, but there is no such program.`);
  return program;
}

/**
 * Runs a program to its end, by default in the project's root and on this terminal. Throws if it fails.
 * Gives what it printed, if that was piped.
 */
export function run(program, args, options = {}) {
  const settings = { cwd: root, stdio: 'inherit', ...options };
  // Only cmd.exe can start a batch file, and Node leaves the quoting for it to us.
  const { error, status, signal, stdout, stderr } = /\.(cmd|bat)$/i.test(program)
    ? spawnSync([program, ...args].map((word) => `"${word}"`).join(' '), { ...settings, shell: true })
    : spawnSync(program, args, settings);
  if (status === 0) return stdout;
  const reason = error?.message ?? signal ?? `exit code ${status}`;
  throw new Error(`${path.parse(program).name} ${args.join(' ')} failed (${reason}).\n${stderr ?? ''}`.trim());
}

export const npm = (args, options) => run(findOnPath('npm') ?? 'npm', args, options);
