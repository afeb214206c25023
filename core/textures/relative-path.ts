import { folded, partsOf } from './paths';

const ON_WINDOWS = /^(\/?[a-z]:(\/|$)|\/\/)/i;

/** The way from a folder to a file. None where there is no such way, as to another drive or share. */
export function relativePath(folder: string, file: string): string | undefined {
  const [from, to] = [partsOf(folder), partsOf(file)];
  const isWindows = ON_WINDOWS.test(folder) || ON_WINDOWS.test(file);
  const isSame = (a: string, b = ''): boolean => (isWindows ? folded(a) === folded(b) : a === b);
  let shared = 0;
  while (shared < from.length && isSame(from[shared], to.at(shared))) shared++;
  const rootLength = folder.startsWith('//') ? 2 : 1;
  if (isWindows && shared < rootLength) return undefined;
  return [...from.slice(shared).fill('..'), ...to.slice(shared)].join('/');
}
