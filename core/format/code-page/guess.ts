// A model has a texture name or two among megabytes of digits. chardet needs whole sentences, and jschardet brings
// megabytes of tables. So each code page is simply asked how surprising it finds those few words.
import {
  ASCII_SURPRISE,
  CHINESE,
  INVALID_SURPRISE,
  JAPANESE,
  KOREAN,
  type Language,
  UNICODE,
  WESTERN,
} from './languages';

type CodePage = 'utf8' | 'windows1252' | 'shiftjis' | 'gbk' | 'cp949';
type Decode = (bytes: Uint8Array, codePage: CodePage) => string;

/** On a tie the earlier wins. */
const LANGUAGES: readonly (readonly [CodePage, Language])[] = [
  ['utf8', UNICODE],
  ['windows1252', WESTERN],
  ['shiftjis', JAPANESE],
  ['gbk', CHINESE],
  ['cp949', KOREAN],
];

const LONGEST_SAMPLE = 2048;
const MOST_REPEATS = 64;
const FIRST_NON_ASCII = 0x80;
/** U+FFFD written out in UTF-8, as an editor saves text that it has misread. */
const REPLACEMENT_CODE = 0xefbfbd;

export function guessCodePage(bytes: Uint8Array, decode: Decode): CodePage {
  const words = foreignWords(bytes);
  const scored = LANGUAGES.map(([codePage, language]) => {
    const surprises = words.map((word) => surpriseAt(word, language, (character) => decode(character, codePage)));
    return { codePage, surprise: surprises.reduce((sum, surprise) => sum + surprise, 0) };
  });
  return scored.reduce((best, next) => (next.surprise < best.surprise ? next : best)).codePage;
}

/** The first runs of bytes beyond ASCII, each with the byte before and after it. A repeat is no new evidence. */
function foreignWords(bytes: Uint8Array): Uint8Array[] {
  const words = new Map<string, Uint8Array>();
  let sampled = 0;
  for (let at = skipAscii(bytes, 0); at < bytes.length && sampled < LONGEST_SAMPLE; at = skipAscii(bytes, at + 1)) {
    const start = Math.max(0, at - 1);
    // One ASCII byte does not end a word, as it may be the second half of a character.
    while ((bytes[at] | bytes[at + 1]) >= FIRST_NON_ASCII && at - start < LONGEST_SAMPLE) at++;
    const word = bytes.subarray(start, at + 1);
    const key = word.join();
    sampled += words.has(key) ? word.length / MOST_REPEATS : word.length;
    words.set(key, word);
  }
  return [...words.values()];
}

/** Sixteen bytes at a time, as this is nearly all of a file. */
function skipAscii(bytes: Uint8Array, from: number): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = from;
  for (const last = bytes.length - 16; at <= last; at += 16) {
    const low = view.getInt32(at, true) | view.getInt32(at + 4, true);
    const high = view.getInt32(at + 8, true) | view.getInt32(at + 12, true);
    if (((low | high) & 0x80808080) !== 0) break;
  }
  while (bytes[at] < FIRST_NON_ASCII) at++;
  return at;
}

function surpriseAt(word: Uint8Array, language: Language, decode: (character: Uint8Array) => string): number {
  let surprise = 0;
  let previous = '';
  for (let at = 0; at < word.length;) {
    const isAscii = word[at] < FIRST_NON_ASCII;
    const bytes = word.subarray(at, at + (isAscii ? 1 : language.sizeOf(word[at])));
    const code = bytes.reduce((sum, byte) => sum * 256 + byte, 0);
    const text = isAscii ? String.fromCharCode(code) : decode(bytes);
    const isInvalid = /[\uFFFD\u0080-\u009f]/.test(text) && code !== REPLACEMENT_CODE;
    if (isAscii) surprise += ASCII_SURPRISE;
    else surprise += isInvalid ? INVALID_SURPRISE : language.surpriseAt({ code, text, previous });
    at += isInvalid ? 1 : bytes.length;
    previous = text;
  }
  return surprise;
}
