import type { Stats } from 'node:fs';
import { access, constants, link, lstat, open, realpath, rename, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { t } from '../core/l10n';
import { FileError, readStart } from './model-file';

/**
 * Gives a file new contents all at once, provided that it still has the `old` ones, if those are given. Whatever goes
 * wrong, the file is either as it was or complete. A link stays a link, and the file that it leads to is replaced.
 */
export async function replaceFile(file: string, old: Uint8Array | undefined, contents: Uint8Array): Promise<void> {
  try {
    const target = await realpath(file);
    const stats = await stat(target);
    if (!stats.isFile()) throw new FileError(t('It is not an ordinary file.'));
    // Renaming only asks the folder, and would go over a file that has been made read-only.
    await access(target, constants.W_OK);
    await withTemporary(target, contents, stats, async (temporary) => {
      if (old && Buffer.compare(await readStart(target, old.length + 1), old) !== 0)
        throw new FileError(t('Another program has changed it meanwhile.'));
      await rename(temporary, target);
    });
  } catch (error) {
    throw failure(error, t('It has been deleted meanwhile.'));
  }
}

/** Makes a file that is complete from its first moment, and that takes the place of no other. */
export async function createFile(file: string, contents: Uint8Array): Promise<void> {
  try {
    await withTemporary(file, contents, undefined, (temporary) =>
      // Unlike renaming, linking fails if the name has been taken meanwhile. But not every disk has links.
      link(temporary, file).catch(async () => {
        if (await exists(file)) throw new FileError(t('Another program has made it meanwhile.'));
        await rename(temporary, file);
      }),
    );
  } catch (error) {
    throw failure(error, t('Its folder does not exist.'));
  }
}

/** True also for a link that leads nowhere. */
export async function exists(file: string): Promise<boolean> {
  return (await lstat(file).catch(() => undefined)) !== undefined;
}

function failure(error: unknown, ifMissing: string): FileError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  const noPermission = t('There is no permission to write it or its folder, or another program has it open.');
  const reasons: Partial<Record<string, string>> = {
    ENOENT: ifMissing,
    ENOTDIR: ifMissing,
    EACCES: noPermission,
    EPERM: noPermission,
    EBUSY: t('Another program has locked it.'),
    EROFS: t('Its disk is read-only.'),
    ENOSPC: t('Its disk is full.'),
  };
  return new FileError(reasons[code] ?? message);
}

async function withTemporary(
  beside: string,
  contents: Uint8Array,
  like: Stats | undefined,
  use: (temporary: string) => Promise<void>,
): Promise<void> {
  const temporary = path.join(path.dirname(beside), `.xfile-${crypto.randomUUID()}.tmp`);
  try {
    await writeLike(like, temporary, contents);
    await use(temporary);
  } finally {
    await rm(temporary, { force: true });
  }
}

async function writeLike(like: Stats | undefined, file: string, contents: Uint8Array): Promise<void> {
  const handle = await open(file, 'wx', like?.mode);
  try {
    await handle.writeFile(contents);
    if (like) {
      // Only root may give a file away, and some disks have neither owners nor modes.
      await handle.chown(like.uid, like.gid).catch(() => undefined);
      await handle.chmod(like.mode).catch(() => undefined);
    }
    await handle.sync();
  } finally {
    await handle.close();
  }
}
