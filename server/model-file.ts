import { Buffer, isAscii } from 'node:buffer';
import { open, stat } from 'node:fs/promises';
import { readBytes } from '../core/format/bytes';
import type { XDocument } from '../core/format/document';
import type { TextEncoding } from '../core/format/encoding';
import { MAGIC, SNIFFED_BYTES } from '../core/format/header';
import { MOST_BYTES } from '../core/format/limits';
import { t } from '../core/l10n';
import { hasHeaderEarly, MOST_BYTES_BEFORE_HEADER, textOf } from './sniff';

/** A file that cannot be opened or understood. The message is for the user, and leaves naming the file to the caller. */
export class FileError extends Error {}

export interface ModelFile {
  readonly file: string;
  readonly bytes: Uint8Array;
  readonly document: XDocument;
}

export async function readModel(file: string, encoding: TextEncoding | undefined): Promise<ModelFile> {
  // One byte past the limit is enough for the reader to report it.
  return modelIn(file, await readStart(file, MOST_BYTES + 1), encoding);
}

/** @param bytes All of the file. They may be written over. */
export function modelIn(file: string, bytes: Uint8Array, encoding: TextEncoding | undefined): ModelFile {
  // Once there is this text, the bytes have been written over, and it stands for them.
  let ascii: string | undefined;
  return {
    file,
    document: readBytes(bytes, { encoding, decodeAscii: () => (ascii = decodeAscii(bytes)), recyclesBytes: true }),
    get bytes() {
      return ascii === undefined ? bytes : new TextEncoder().encode(ascii);
    },
  };
}

/** Several times as fast as TextDecoder, and a long text stays outside the heap. */
export function decodeAscii(bytes: Uint8Array): string | undefined {
  return isAscii(bytes) ? Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1') : undefined;
}

/** Linker scripts and lexers are called `*.x` too. A file that cannot be read may be one, so that this is reported. */
export async function mayBeModel(file: string): Promise<boolean> {
  if (!(await stat(file).catch(() => undefined))?.isFile()) return false;
  return readStart(file, MOST_BYTES_BEFORE_HEADER).then(hasHeaderEarly, () => true);
}

export function startsAsModel(bytes: Uint8Array): boolean {
  return textOf(bytes.subarray(0, SNIFFED_BYTES)).startsWith(MAGIC);
}

/** The first `length` bytes of a file, or all if it has fewer. */
export async function readStart(file: string, length: number): Promise<Uint8Array> {
  try {
    // A pipe or a device may block on opening, or never end.
    const stats = await stat(file);
    if (!stats.isFile())
      throw new FileError(stats.isDirectory() ? t('It is a folder.') : t('It is not an ordinary file.'));
    return await readInto(new Uint8Array(Math.min(stats.size, length)), file);
  } catch (error) {
    throw asFileError(error);
  }
}

export function asFileError(error: unknown): FileError {
  if (error instanceof FileError) return error;
  return new FileError(reasonOf(error as NodeJS.ErrnoException));
}

function reasonOf({ code, message }: NodeJS.ErrnoException): string {
  if (code === 'ENOENT' || code === 'ENOTDIR') return t('There is no such file or folder.');
  if (code === 'EACCES' || code === 'EPERM') return t('There is no permission to read it.');
  return code === 'EBUSY' ? t('Another program has locked it.') : message;
}

async function readInto(bytes: Uint8Array, file: string): Promise<Uint8Array> {
  const handle = await open(file);
  try {
    let filled = 0;
    while (filled < bytes.length) {
      const { bytesRead } = await handle.read(bytes, filled, bytes.length - filled, filled);
      if (bytesRead === 0) break;
      filled += bytesRead;
    }
    return bytes.subarray(0, filled);
  } finally {
    await handle.close();
  }
}
