// The disk, by `file:` URIs.
import { mkdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Entry } from '../core/textures/folder-cache';
import * as byPath from './model-file';
import { createFile, exists, replaceFile } from './replace-file';
import { disk } from './textures/disk';

export async function readStart(uri: string, length: number): Promise<Uint8Array> {
  return byPath.readStart(fileURLToPath(uri), length);
}

export async function readText(uri: string): Promise<string> {
  return readFile(fileURLToPath(uri), 'utf8');
}

export async function mayBeModel(uri: string): Promise<boolean> {
  return byPath.mayBeModel(fileURLToPath(uri));
}

export async function list(folderUri: string): Promise<readonly Entry[]> {
  return disk.list(fileURLToPath(folderUri));
}

/** It makes missing folders, as an editor does. If that fails, writing says why. */
export async function store(uri: string, bytes: Uint8Array, overwrite: boolean): Promise<void> {
  const file = fileURLToPath(uri);
  if (overwrite && (await exists(file))) return replaceFile(file, undefined, bytes);
  await mkdir(path.dirname(file), { recursive: true }).catch(() => undefined);
  return createFile(file, bytes);
}
