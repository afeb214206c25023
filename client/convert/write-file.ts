import * as vscode from 'vscode';
import { t } from '../../core/l10n';
import { causeOf } from '../../core/wording';
import { fileNameOf } from '../documents';
import { typeOf } from '../files';

/** Writes a copy beside the file and renames it, so that a full disk or a lost connection leaves no half of a file. */
export async function writeAtomically(uri: vscode.Uri, bytes: Uint8Array, overwrite: boolean): Promise<void> {
  const { fs } = vscode.workspace;
  const type = await typeOf(uri);
  if (type !== undefined && !overwrite) throw new Error(t('Another program has made it meanwhile.'));
  // Renaming would put the file in the place of a folder with all that is in it, or of a link.
  if (type !== undefined && type & vscode.FileType.Directory) throw new Error(t('It is a folder.'));
  const isLink = type !== undefined && type !== vscode.FileType.File;

  const copy = vscode.Uri.joinPath(uri, '..', `.xfile-${Math.random().toString(36).slice(2)}.tmp`);
  const removeCopy = (): Thenable<void> => fs.delete(copy).then(undefined, () => undefined);
  try {
    await fs.writeFile(copy, bytes);
  } catch (error) {
    await removeCopy();
    throw error;
  }
  if (!isLink && (await succeeds(fs.rename(copy, uri, { overwrite })))) return;
  try {
    if (!overwrite && (await typeOf(uri)) !== undefined) throw new Error(t('Another program has made it meanwhile.'));
    // Not every file system can rename.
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
