import { t } from '../l10n';
import { quoted } from '../wording';
import { decodeText, evidentEncoding } from './encoding';
import type { Fault } from './piece';

export const MAGIC = 'xof ';
export const HEADER_LENGTH = 16;
/** Enough for a byte order mark and a header in UTF-16. */
export const SNIFFED_BYTES = 2 + 2 * HEADER_LENGTH;

export type Encoding = 'txt' | 'bin' | 'tzip' | 'bzip';

export interface Header {
  readonly version: string;
  readonly encoding: Encoding;
  readonly floatBits: 32 | 64;
}

const HEADER = /^xof (\d{4})(txt |bin |tzip|bzip)(\d{4})/;
const KNOWN_VERSIONS = ['0302', '0303'];

export function parseHeader(text: string): Header | undefined {
  const match = HEADER.exec(text);
  if (!match) return undefined;
  return { version: match[1], encoding: match[2].trim() as Encoding, floatBits: match[3] === '0064' ? 64 : 32 };
}

/** What is wrong with a file that starts with `text`. */
export function headerFaults(text: string): Fault[] {
  const header = parseHeader(text);
  if (!header) {
    const [written] = text.slice(0, HEADER_LENGTH).split(/[\r\n]/);
    const message = describeBadHeader(text, written);
    return [{ code: 'header-invalid', start: 0, end: written.length, message }];
  }
  if (KNOWN_VERSIONS.includes(header.version)) return [];
  const message = t('The version is {0}, but Direct3D only loads 0302 and 0303. Write 0303.', header.version);
  return [{ code: 'header-version', start: MAGIC.length, end: MAGIC.length + header.version.length, message }];
}

function describeBadHeader(text: string, firstLine: string): string {
  if (!text) return t('A DirectX file starts with a header such as "xof 0303txt 0032", but this one is empty.');
  return firstLine
    ? t(
        'A DirectX file starts with a header such as "xof 0303txt 0032", but this one starts with {0}.',
        quoted(firstLine),
      )
    : t('A DirectX file starts with a header such as "xof 0303txt 0032", but this one has none on its first line.');
}

/** The header in the first `SNIFFED_BYTES` of a file, also behind a byte order mark or in UTF-16. */
export function sniffHeader(firstBytes: Uint8Array): Header | undefined {
  const start = firstBytes.subarray(0, SNIFFED_BYTES);
  return parseHeader(decodeText(start, evidentEncoding(start) ?? 'utf8'));
}
