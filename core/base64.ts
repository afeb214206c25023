// How bytes travel in JSON. Node's Buffer is not there in a browser.

/** A multiple of 3, so that the parts can be joined, and few enough to be the arguments of one call. */
const BYTES_AT_ONCE = 3 * 4096;

export function toBase64(bytes: Uint8Array): string {
  const parts: string[] = [];
  for (let start = 0; start < bytes.length; start += BYTES_AT_ONCE) {
    // Spreading would take several times as long.
    parts.push(btoa(Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + BYTES_AT_ONCE)) as string));
  }
  return parts.join('');
}

export function fromBase64(text: string): Uint8Array {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}
