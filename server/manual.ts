import type { Code } from '../core/checks/codes';
import { DIAGNOSTICS_PAGE } from '../core/server-requests';
import { packagedUri } from './host';

/** The copy that ships with the program. It needs no network. */
const PAGE = packagedUri(DIAGNOSTICS_PAGE);

export function manualEntryOf(code: Code): string {
  return `${PAGE}#${code}`;
}
