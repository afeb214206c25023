// One bundle runs both as a Node process and as a browser's worker. What needs Node is imported only when it is there.
import { URI, Utils } from 'vscode-uri';
import type * as Disk from './disk-files';

export const IS_WORKER = 'importScripts' in globalThis;

/** For the log. */
export const WHEREABOUTS = IS_WORKER ? 'in a worker' : `as process ${process.pid}`;

/** The root of the package. A bundle is one folder down, as this file is. A worker is not told where it came from. */
const PACKAGE = IS_WORKER ? URI.parse('package:/') : Utils.dirname(URI.file(__dirname));

export function packagedUri(file: string): string {
  return Utils.joinPath(PACKAGE, file).toString();
}

export function isOnDisk(uri: string): boolean {
  return !IS_WORKER && uri.startsWith('file:');
}

export function loadDisk(): Promise<typeof Disk> {
  return import('./disk-files');
}

/** Empty if the program has been copied without it. */
export async function readPackaged(file: string): Promise<string> {
  return IS_WORKER ? '' : (await loadDisk()).readText(packagedUri(file)).catch(() => '');
}
