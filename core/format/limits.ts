import { t } from '../l10n';
import type { Fault, FaultCode, Piece, PieceContent, PlainPiece } from './piece';

export const MOST_BYTES = 256 * 2 ** 20;
export const DEEPEST_NESTING = 1000;
/**
 * Numbers cost a few bytes each, but an object, a brace, a string or a problem costs up to a hundred times its size in
 * the file. So those are counted, as parts, and have a limit of their own: a million objects, if they are empty.
 */
export const MOST_PARTS = 2_000_000;

/** In proportion to the memory or the time that each takes. A closing brace and a fault are one part. */
const PARTS = { header: 0, close: 1, stray: 2, object: 1, reference: 2, template: 8 };
const PARTS_PER_VALUE_RUN = 2;
const PARTS_PER_MISCOUNT = 40;
const MISTYPES_PER_PART = 4;
const CHARACTERS_PER_PART = 16;

export function partsOf(content: PieceContent): number {
  if (content.kind !== 'object') return PARTS[content.kind];
  const { length, miscounts, mistypes } = content.values;
  const problems = miscounts.length * PARTS_PER_MISCOUNT + Math.ceil(mistypes.length / MISTYPES_PER_PART);
  return PARTS.object + (length > 0 ? PARTS_PER_VALUE_RUN : 0) + problems;
}

export function partsOfString(length: number): number {
  return 2 + Math.floor(length / CHARACTERS_PER_PART);
}

/** Thrown when a single piece passes `MOST_PARTS`, to get out of whichever loop is reading it. */
export class TooManyParts extends Error {}

/** Why the rest of a file was not read. */
export type Stop = Pick<Fault, 'code' | 'message'>;

const STOP_CODES: readonly FaultCode[] = ['data-truncated', 'data-corrupt', 'limit-size', 'limit-depth'];

export const TOO_LARGE: Stop = {
  code: 'limit-size',
  get message() {
    return t(
      'This file is larger than the limit of {0} MB unpacked. Split it into smaller files.',
      MOST_BYTES / 2 ** 20,
    );
  },
};

export const TOO_MANY_PARTS: Stop = {
  code: 'limit-size',
  get message() {
    return t(
      'This file passes the limit of {0} parts (objects, braces, strings and problems). The rest is not read.',
      MOST_PARTS.toLocaleString('en-US'),
    );
  },
};

const TOO_DEEP: Stop = {
  code: 'limit-depth',
  get message() {
    return t(
      'Objects are nested deeper than the limit of {0} levels. The rest is not read.',
      DEEPEST_NESTING.toLocaleString('en-US'),
    );
  },
};

/** Follows the pieces of a file, in order, to find the first that passes a limit. */
export class Budget {
  private depth = 0;
  private parts = 0;
  private length = 0;

  charge(piece: Piece): Stop | undefined {
    this.length += piece.text.length;
    if (this.length > MOST_BYTES) return TOO_LARGE;
    if (piece.kind === 'object' && ++this.depth > DEEPEST_NESTING) return TOO_DEEP;
    if (piece.kind === 'close' && this.depth > 0) this.depth--;
    this.parts += piece.parts;
    return this.parts > MOST_PARTS ? TOO_MANY_PARTS : undefined;
  }
}

/** The last piece of a file that was not read to its end. */
export function unreadPiece(kind: PlainPiece['kind'], text: string, stop: Stop): Piece {
  return { kind, text, lookahead: 0, parts: 1, faults: [{ ...stop, start: 0, end: Math.min(1, text.length) }] };
}

export function isCutShort(pieces: readonly Piece[]): boolean {
  return pieces[pieces.length - 1].faults.some(({ code }) => STOP_CODES.includes(code));
}
