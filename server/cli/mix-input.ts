// --mix, and the paths in it.
import path from 'node:path';
import { type Mix, MixError, parseMix } from '../../core/animation/mix';
import { decodeText, detectEncoding } from '../../core/format/encoding';
import { MOST_BYTES } from '../../core/format/limits';
import { parseName } from '../../core/textures/paths';
import { FileError, readStart } from '../model-file';
import { UsageError } from './command';

export async function readMix(file: string): Promise<Mix> {
  try {
    // Notepad and PowerShell save JSON with a byte order mark, or as UTF-16.
    const bytes = await readStart(file, MOST_BYTES);
    return parseMix(JSON.parse(decodeText(bytes, detectEncoding(bytes))));
  } catch (error) {
    if (error instanceof SyntaxError) throw new UsageError(`${file}: It is not JSON. ${error.message}.`);
    throw error instanceof FileError || error instanceof MixError ? new UsageError(`${file}: ${error.message}`) : error;
  }
}

/** Merely looking at a share would send the user's Windows credentials to whoever wrote the mix. */
export function pathInMix(name: string, model: string): string {
  const { anchor, parts } = parseName(name);
  if (anchor === 'remote') throw new FileError('A network share, device or URL that a mix names is never opened.');
  const relative = parts.join('/');
  if (anchor === 'model') return path.join(path.dirname(model), relative);
  return path.resolve(path.dirname(model), anchor === 'root' ? `/${relative}` : relative);
}
