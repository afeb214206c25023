// For the command only, which always has a disk.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { DIAGNOSTICS_PAGE } from '../core/server-requests';

/** The Markdown under the heading of each code. Empty if the program has been copied without its manual. */
export async function readManual(): Promise<Map<string, string>> {
  // A bundle is one folder down, as this file is.
  const page = await readFile(path.join(__dirname, '..', DIAGNOSTICS_PAGE), 'utf8').catch(() => '');
  const sections = page.replaceAll('\r', '').split(/^##+ /m);
  return new Map(sections.map((section) => [section.split('\n', 1)[0], section.replace(/.*/, '').trim()]));
}
