// Writes a file so that a crash, a full disk or a lost connection loses none.
import * as vscode from 'vscode';
import { fromBase64 } from '../../core/base64';
import { STORE_REQUEST, type StoreParams, type StoreResult } from '../../core/conversion-requests';
import { t } from '../../core/l10n';
import { causeOf } from '../../core/wording';
import { fileNameOf } from '../documents';
import { typeOf } from '../files';

export type Ask = <Result>(method: string, params: unknown) => Promise<Result>;

/** `workspace.fs` replaces a file by first deleting it, so one that is on the server's disk is left to the server. */
export async function writeSafely(uri: vscode.Uri, base64: string, overwrite: boolean, ask: Ask): Promise<void> {
  const params: StoreParams = { uri: uri.toString(), bytes: base64, overwrite };
  const result = uri.scheme === 'file' ? await ask<StoreResult>(STORE_REQUEST, params) : { isStored: false };
  if ('refusal' in result) throw new Error(result.refusal);
  if (!result.isStored) await writeWithCopy(uri, fromBase64(base64), overwrite);
}

/** A whole copy stands beside the file for as long as that is being written. */
async function writeWithCopy(uri: vscode.Uri, bytes: Uint8Array, overwrite: boolean): Promise<void> {
  const { fs } = vscode.workspace;
  const copy = vscode.Uri.joinPath(uri, '..', `.xfile-${Math.random().toString(36).slice(2)}.tmp`);
  const removeCopy = (): Thenable<boolean> => succeeds(fs.delete(copy));
  try {
    await fs.writeFile(copy, bytes);
    // It fails if the name is taken, and not every file system can rename.
    if (await succeeds(fs.rename(copy, uri, { overwrite: false }))) return;
    const type = await typeOf(uri);
    if (type !== undefined && !overwrite) throw new Error(t('Another program has made it meanwhile.'));
    if (type !== undefined && type & vscode.FileType.Directory) throw new Error(t('It is a folder.'));
  } catch (error) {
    await removeCopy();
    throw error;
  }
  try {
    await fs.writeFile(uri, bytes);
  } catch (cause) {
    throw new Error(t('{0} The new contents are kept in {1}.', causeOf(cause), fileNameOf(copy)), { cause });
  }
  await removeCopy();
}

function succeeds(work: Thenable<unknown>): Thenable<boolean> {
  return work.then(
    () => true,
    () => false,
  );
}
