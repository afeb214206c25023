// A large model takes as long to read as the command takes to load, so the launcher has the two done side by side.
import { closeSync, openSync, read, statSync } from 'node:fs';

/** A larger file may be more than the reader takes, and a few milliseconds are nothing to it. */
const MOST_BYTES_AHEAD = 2 ** 27;

export interface HeadStart {
  readonly file: string;
  readonly size: number;
  /** None if anything went wrong, which is left for the proper reading to report. */
  readonly bytes: Promise<Uint8Array | undefined>;
}

/** Starts on the file that a check is likely to want first. */
export function readAhead([command, ...args]: readonly string[]): HeadStart | undefined {
  const file = args.find((argument) => /\.x$/i.test(argument));
  if (command !== 'check' || file === undefined) return undefined;
  const size = sizeOf(file);
  return size === undefined ? undefined : { file, size, bytes: readWhole(file, size).catch(() => undefined) };
}

/** None unless it is an ordinary file. */
function sizeOf(file: string): number | undefined {
  try {
    const stats = statSync(file);
    return stats.isFile() ? stats.size : undefined;
  } catch {
    return undefined;
  }
}

/** It opens the file synchronously, so that the reading starts before the program loads. */
async function readWhole(file: string, size: number): Promise<Uint8Array | undefined> {
  if (size > MOST_BYTES_AHEAD) return undefined;
  const bytes = new Uint8Array(size);
  const descriptor = openSync(file, 'r');
  const length = await new Promise((resolve) => {
    read(descriptor, bytes, 0, bytes.length, 0, (_, count) => {
      resolve(count);
    });
  });
  closeSync(descriptor);
  return length === bytes.length ? bytes : undefined;
}
