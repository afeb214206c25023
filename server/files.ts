import type { Connection } from 'vscode-languageserver';
import { fromBase64 } from '../core/base64';
import { MOST_BYTES } from '../core/format/limits';
import { t } from '../core/l10n';
import {
  LIST_FOLDER_REQUEST,
  type ListFolderParams,
  READ_FILE_REQUEST,
  type ReadFileParams,
} from '../core/server-requests';
import type { Entry } from '../core/textures/folder-cache';
import { isOnDisk, loadDisk } from './host';
import { hasHeaderEarly, MOST_BYTES_BEFORE_HEADER } from './sniff';

/** The files that are not open in the editor, by their URIs. Both calls reject where there is no such thing. */
export interface Files {
  /** Up to one byte past the limit of the reader. */
  read(uri: string): Promise<Uint8Array>;
  list(folderUri: string): Promise<readonly Entry[]>;
}

/** Reads from the disk what is on it, and asks the editor for all else. */
export class WorkspaceFiles implements Files {
  /** Only our own extension can be asked. */
  asksEditor = false;

  constructor(private readonly connection: Connection) {}

  reaches(uri: string): boolean {
    return this.asksEditor || isOnDisk(uri);
  }

  async read(uri: string, length = MOST_BYTES + 1): Promise<Uint8Array> {
    if (isOnDisk(uri)) return (await loadDisk()).readStart(uri, length);
    return fromBase64(await this.ask(READ_FILE_REQUEST, { uri, length }));
  }

  async list(uri: string): Promise<readonly Entry[]> {
    return isOnDisk(uri) ? (await loadDisk()).list(uri) : this.ask(LIST_FOLDER_REQUEST, { uri });
  }

  /** A file that cannot be read may be one, so that this is reported. */
  async mayBeModel(uri: string): Promise<boolean> {
    if (isOnDisk(uri)) return (await loadDisk()).mayBeModel(uri);
    return this.read(uri, MOST_BYTES_BEFORE_HEADER).then(hasHeaderEarly, () => true);
  }

  private async ask<Result>(method: string, params: ReadFileParams | ListFolderParams): Promise<Result> {
    if (!this.asksEditor) throw new Error(t('It is not a file on disk.'));
    return this.connection.sendRequest<Result>(method, params);
  }
}
