import { t } from '../../l10n';
import { HEADER_LENGTH, type Header } from '../header';
import type { Stop } from '../limits';

export const Token = {
  Name: 1,
  String: 2,
  Integer: 3,
  Guid: 5,
  IntegerList: 6,
  FloatList: 7,
  OpenBrace: 10,
  CloseBrace: 11,
  OpenBracket: 14,
  CloseBracket: 15,
  Dot: 18,
  Comma: 19,
  Semicolon: 20,
  Template: 31,
  Array: 52,
  End: -1,
} as const;

/** The tokens that stand for primitive types. */
export const TYPE_NAMES: ReadonlyMap<number, string> = new Map(
  'WORD DWORD FLOAT DOUBLE CHAR UCHAR SWORD SDWORD VOID STRING UNICODE CSTRING'
    .split(' ')
    .map((name, index) => [40 + index, name]),
);

/** Where in its record each byte of a GUID is, in the order of its text. */
export const GUID_GROUPS = [
  [3, 2, 1, 0],
  [5, 4],
  [7, 6],
  [8, 9],
  [10, 11, 12, 13, 14, 15],
];

const TOKEN_SIZE = 2;
const COUNT_SIZE = 4;
const GUID_SIZE = 16;
const END_OF_FILE_MARK = 0x1a;
const LINE_FEED = 0x0a;
const FIRST_NON_ASCII = 0x80;
const ENOUGH_TO_GUESS = 8192;

export class BadData extends Error {
  constructor(readonly stop: Stop) {
    super(stop.message);
  }
}

/** A cursor over binary data, resting on one token. No count is believed beyond the bytes that remain. */
export class Tokens {
  /** The token under the cursor. A record that is cut short counts as `End`, unless it is a list. */
  kind: number = Token.End;
  offset = HEADER_LENGTH;
  /** Where the token's bytes or numbers start. */
  private dataStart = HEADER_LENGTH;
  /** Past the end of the file, if that is cut short. */
  private end = HEADER_LENGTH;
  /** Set on reaching a count that asks for more than remains. */
  private overrun: string | undefined;
  private readonly view: DataView;

  constructor(
    private readonly file: Uint8Array,
    private readonly header: Header,
  ) {
    this.view = new DataView(file.buffer, file.byteOffset, file.length);
    this.advance();
  }

  /** False at the end, and nearly always in damaged data. */
  get isKnown(): boolean {
    return this.kind >= Token.Name && this.kind <= Token.Array;
  }

  /** Whether all that remains is what copying tools append: NUL and 0x1A. */
  get isAtPadding(): boolean {
    for (let at = this.offset; at < this.file.length; at++) {
      if (this.file[at] !== 0 && this.file[at] !== END_OF_FILE_MARK) return false;
    }
    return this.overrun === undefined;
  }

  /** The bytes of a name or a string. Some writers count a closing NUL in. */
  get bytes(): Uint8Array {
    const hasNul = this.end > this.dataStart && this.file[this.end - 1] === 0;
    return this.file.subarray(this.dataStart, this.end - Number(hasNul));
  }

  get isAscii(): boolean {
    for (let at = this.dataStart; at < this.end; at++) if (this.file[at] >= FIRST_NON_ASCII) return false;
    return true;
  }

  /** How many bytes or numbers the token has, of those that are in the file. */
  get length(): number {
    return Math.floor((Math.min(this.end, this.file.length) - this.dataStart) / this.elementSize());
  }

  integer(index = 0): number {
    return this.view.getUint32(this.dataStart + index * 4, true);
  }

  float(index: number): number {
    const { view, dataStart } = this;
    const isWide = this.header.floatBits === 64;
    return isWide ? view.getFloat64(dataStart + index * 8, true) : view.getFloat32(dataStart + index * 4, true);
  }

  is(kind: number): boolean {
    return this.kind === kind;
  }

  take(kind: number): boolean {
    if (this.kind !== kind) return false;
    this.advance();
    return true;
  }

  expect(kind: number, punctuation: string): void {
    if (!this.take(kind)) throw this.badData(t('a {0}', punctuation));
  }

  takeGuid(): string | undefined {
    if (this.kind !== Token.Guid) return undefined;
    const hex = (index: number): string => this.file[this.dataStart + index].toString(16).padStart(2, '0');
    const groups = GUID_GROUPS.map((group) => group.map(hex).join(''));
    this.advance();
    return groups.join('-').toUpperCase();
  }

  skipSeparators(): void {
    while (this.kind === Token.Semicolon || this.kind === Token.Comma) this.advance();
  }

  advance(): void {
    const { file, view } = this;
    this.offset = Math.min(this.end, file.length);
    this.dataStart = this.offset + TOKEN_SIZE;
    this.kind = this.dataStart <= file.length ? view.getUint16(this.offset, true) : Token.End;
    const elementSize = this.elementSize();
    if (elementSize === 0 || this.kind === Token.Integer || this.kind === Token.Guid) {
      this.end = this.dataStart + elementSize;
    } else {
      this.dataStart += COUNT_SIZE;
      this.end = this.dataStart;
      if (this.dataStart <= file.length) this.readCount(elementSize);
    }
    const isList = this.kind === Token.IntegerList || this.kind === Token.FloatList;
    if ((isList ? this.dataStart : this.end) > file.length) this.kind = Token.End;
  }

  /** The fault of data that cannot go on with the token under the cursor. */
  badData(expected: string): BadData {
    if (this.kind !== Token.End) {
      const message = t(
        'The data is damaged at {0}: token {1} stands where {2} should be. The rest is not read.',
        this.place(this.offset),
        this.kind,
        expected,
      );
      return new BadData({ code: 'data-corrupt', message });
    }
    const message =
      this.overrun ??
      t(
        'The file ends at {0}, where {1} should follow. Copy or export the file again.',
        this.place(this.file.length),
        expected,
      );
    return new BadData({ code: 'data-truncated', message });
  }

  private readCount(elementSize: number): void {
    const size = this.view.getUint32(this.dataStart - COUNT_SIZE, true) * elementSize;
    const left = this.file.length - this.dataStart;
    this.end += size;
    if (size <= left) return;
    this.overrun = t(
      'The count at {0} asks for {1} bytes, but the file ends after {2}. Copy or export the file again.',
      this.place(this.offset + TOKEN_SIZE),
      size,
      left,
    );
  }

  private place(offset: number): string {
    return this.header.encoding === 'bin' ? t('byte {0}', offset) : t('unpacked byte {0}', offset);
  }

  private elementSize(): number {
    switch (this.kind) {
      case Token.Name:
      case Token.String:
        return 1;
      case Token.Integer:
      case Token.IntegerList:
        return 4;
      case Token.FloatList:
        return this.header.floatBits / 8;
      case Token.Guid:
        return GUID_SIZE;
      default:
        return 0;
    }
  }
}

/** The first names and strings of a binary file that go beyond ASCII, a line each, to guess their code page from. */
export function stringBytesOf(file: Uint8Array, header: Header): Uint8Array {
  const sample: number[] = [];
  const tokens = new Tokens(file, header);
  while (tokens.isKnown && sample.length < ENOUGH_TO_GUESS) {
    const isText = tokens.is(Token.Name) || tokens.is(Token.String);
    if (isText && !tokens.isAscii) sample.push(LINE_FEED, ...tokens.bytes.subarray(0, ENOUGH_TO_GUESS));
    tokens.advance();
  }
  return Uint8Array.from(sample);
}
