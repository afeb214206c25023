// "Edit as Text" shows a binary model under a URI of its own. That has the path of the stored file, and its authority
// says on which file system this is.

export const TEXT_VIEW_SCHEME = 'xfile-text';

/** The parts of a URI that differ between a file and its text view. Give them to `uri.with()`. */
export interface Mount {
  readonly scheme: string;
  readonly authority: string;
}

/** The authority is in hex, as URIs fold its case and give its punctuation a meaning. */
export function textViewMount({ scheme, authority }: Mount): Mount {
  const hex = Array.from(new TextEncoder().encode(authority), (byte) => byte.toString(16).padStart(2, '0')).join('');
  return { scheme: TEXT_VIEW_SCHEME, authority: hex ? `${scheme}~${hex}` : scheme };
}

/** Where the file behind a URI is stored. For any but a text view, that is where the URI itself says. */
export function storedMount({ scheme, authority }: Mount): Mount {
  if (scheme !== TEXT_VIEW_SCHEME) return { scheme, authority };
  const [stored, hex = ''] = authority.split('~');
  const bytes = Uint8Array.from(hex.match(/../g) ?? [], (digits) => parseInt(digits, 16));
  return { scheme: stored, authority: new TextDecoder().decode(bytes) };
}
