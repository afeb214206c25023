import { fileURLToPath } from 'node:url';
import { MOST_BYTES } from '../core/format/limits';
import type { Entry } from '../core/textures/folder-cache';
import { readStart } from './model-file';
import { disk } from './textures/disk';

/** The files that are not open in the editor, by their URIs. Both calls reject where there is no such thing. */
export interface Files {
  /** Up to one byte past the limit of the reader. */
  read(uri: string): Promise<Uint8Array>;
  list(folderUri: string): Promise<readonly Entry[]>;
}

export const localFiles: Files = {
  read: async (uri) => readStart(fileURLToPath(uri), MOST_BYTES + 1),
  list: async (uri) => disk.list(fileURLToPath(uri)),
};
