import { encodeText } from '../../fixes/encode';
import { cached } from '../../memo';
import { decodeText, type TextEncoding } from '../encoding';
import { RAW_BYTES } from '../trail-bytes';
import { ByteWriter } from './byte-writer';

const FIRST_NON_ASCII = 0x80;
const LONGEST_CHARACTER = 4;
const NON_ASCII = /\P{ASCII}/gu;
const ONE_CHARACTER = /^[^\p{ASCII}\uFFFD]$/u;
const ascii = new TextEncoder();

/**
 * Turns bytes into text that gives the very same bytes again, even if the code page was guessed wrongly. A byte that is
 * no character, or is part of a second code for one, stands as `RAW_BYTES` plus its value.
 */
export class CodePage {
  private readonly codes = new Map<string, Uint8Array | undefined>();

  constructor(readonly encoding: TextEncoding) {}

  decode(bytes: Uint8Array): string {
    let text = '';
    let copied = 0;
    for (let at = 0; at < bytes.length; at++) {
      if (bytes[at] < FIRST_NON_ASCII) continue;
      const { character, length } = this.firstOf(bytes.subarray(at, at + LONGEST_CHARACTER));
      if (copied < at) text += decodeText(bytes.subarray(copied, at), 'utf8');
      text += character;
      copied = at + length;
      at = copied - 1;
    }
    return text + decodeText(bytes.subarray(copied), 'utf8');
  }

  /** The first character of a text that has no code here. */
  findUnwritable(text: string): { character: string; offset: number } | undefined {
    for (const { 0: character, index } of text.matchAll(NON_ASCII)) {
      if (!this.codeOf(character)) return { character, offset: index };
    }
    return undefined;
  }

  /** The text must have nothing that is unwritable. */
  encode(text: string): Uint8Array {
    if (text.search(NON_ASCII) < 0) return ascii.encode(text);
    const writer = new ByteWriter();
    let copied = 0;
    for (const { 0: character, index } of text.matchAll(NON_ASCII)) {
      const code = this.codeOf(character);
      if (!code) throw new RangeError(`${this.encoding} has no code for the character at ${index}.`);
      if (copied < index) writer.bytes(ascii.encode(text.slice(copied, index)));
      writer.bytes(code);
      copied = index + character.length;
    }
    writer.bytes(ascii.encode(text.slice(copied)));
    return writer.written;
  }

  /** The same bytes, in a form that no reader takes for punctuation. */
  asRawBytes(text: string): string {
    return rawBytes(this.encode(text));
  }

  private firstOf(bytes: Uint8Array): { character: string; length: number } {
    for (let length = 1; length <= bytes.length; length++) {
      const code = bytes.subarray(0, length);
      const character = decodeText(code, this.encoding);
      if (!ONE_CHARACTER.test(character)) continue;
      const isUsualCode = this.codeOf(character)?.join() === code.join();
      return { character: isUsualCode ? character : rawBytes(code), length };
    }
    return { character: rawBytes(bytes.subarray(0, 1)), length: 1 };
  }

  private codeOf(character: string): Uint8Array | undefined {
    const byte = character.charCodeAt(0) - RAW_BYTES;
    return cached(this.codes, character, () =>
      byte >= 0 && byte <= 0xff ? Uint8Array.of(byte) : encodeText(character, this.encoding),
    );
  }
}

function rawBytes(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(RAW_BYTES + byte)).join('');
}
