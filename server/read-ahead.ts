// A large model takes as long to read as the command takes to load, so the two are done side by side. This file
// imports nothing of ours, as that would have to load first.
import { closeSync, openSync, read, statSync } from 'node:fs';

/** A larger file may be beyond what the reader takes, and a few milliseconds are nothing to it. */
const MOST_BYTES_AHEAD = 2 ** 27;

let ahead: { file: string; bytes: Promise<Uint8Array | undefined> } | undefined;

/** Starts on the file that is likely to be wanted first. What goes wrong is left for the proper reading to report. */
export function readAhead(file: string): void {
  try {
    const stats = statSync(file);
    if (stats.isFile() && stats.size <= MOST_BYTES_AHEAD) ahead = { file, bytes: fill(openSync(file, 'r'), stats.size) };
  } catch {
    ahead = undefined;
  }
}

/** Only the first to ask can get the bytes, since by the time of the second, a fix may have changed the file. */
export async function bytesReadAhead(file: string): Promise<Uint8Array | undefined> {
  const started = ahead;
  ahead = undefined;
  const bytes = await started?.bytes;
  return started?.file === file ? bytes : undefined;
}

function fill(descriptor: number, size: number): Promise<Uint8Array | undefined> {
  const bytes = new Uint8Array(size);
  return new Promise((resolve) => {
    read(descriptor, bytes, 0, size, 0, (error, length) => {
      closeSync(descriptor);
      resolve(!error && length === size ? bytes : undefined);
    });
  });
}
