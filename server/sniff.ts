import { decodeText, evidentEncoding } from '../core/format/encoding';
import { MAGIC } from '../core/format/header';

export const MOST_BYTES_BEFORE_HEADER = 256;

/** A header that white space hides is a fault to report, and no reason to skip the file. */
export function hasHeaderEarly(start: Uint8Array): boolean {
  return textOf(start).trimStart().startsWith(MAGIC);
}

export function textOf(start: Uint8Array): string {
  return decodeText(start, evidentEncoding(start) ?? 'utf8');
}
