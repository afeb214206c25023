// In Shift-JIS, GBK and Big5 the second byte of a character can be that of a backslash. Direct3D takes it for one, so a
// string that is written for Direct3D doubles it: "表\示" stands for "表示".
import { decodeText } from './encoding';

const BACKSLASH = 0x5c;
/** Any other backslashes after the character come in pairs. */
const BEFORE_ODD_BACKSLASH = /([^\t-~])\\(?=(?:\\\\)*(?!\\))/g;

/** A byte that has to be kept apart from the characters stands as this code plus its value. It is in private use. */
export const RAW_BYTES = 0xf700;

let endingInBackslash: ReadonlySet<string> | undefined;

/** What stands between the quotes of a string, without the backslashes that only double a second byte. */
export function withoutDoubledTrailBytes(written: string): string {
  if (!written.includes('\\')) return written;
  return written.replace(BEFORE_ODD_BACKSLASH, (both, character: string) =>
    (endingInBackslash ??= listEndingInBackslash()).has(character) ? character : both,
  );
}

/** In any of the three, because text from an editor has lost its encoding. */
function listEndingInBackslash(): Set<string> {
  const characters = (['shiftjis', 'gbk', 'big5'] as const).flatMap((encoding) =>
    Array.from({ length: 0x7e }, (_, i) => decodeText(Uint8Array.of(0x81 + i, BACKSLASH), encoding)),
  );
  return new Set([...characters.filter((text) => text !== '\ufffd'), String.fromCharCode(RAW_BYTES + BACKSLASH)]);
}
