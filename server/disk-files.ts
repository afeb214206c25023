// The disk, by `file:` URIs.
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { Entry } from '../core/textures/folder-cache';
import * as byPath from './model-file';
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
