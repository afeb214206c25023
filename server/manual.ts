import type { Code } from '../core/checks/codes';
import { DIAGNOSTICS_PAGE } from '../core/server-requests';
import { packagedUri, readPackaged } from './host';

/** The copy that ships with the program. It needs no network. */
const PAGE = packagedUri(DIAGNOSTICS_PAGE);

export function manualEntryOf(code: Code): string {
  return `${PAGE}#${code}`;
}

/** The Markdown under the heading of each code. Empty if the program has been copied without its manual. */
export async function readManual(): Promise<Map<string, string>> {
  const page = await readPackaged(DIAGNOSTICS_PAGE);
  const sections = page.replaceAll('\r', '').split(/^##+ /m);
  return new Map(sections.map((section) => [section.split('\n', 1)[0], section.replace(/.*/, '').trim()]));
}
