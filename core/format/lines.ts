import { lastAtMost } from '../search';
import { Offsets } from './offsets';
import type { Piece } from './piece';
import type { TextEdit } from './span';
import { sliceable } from './text/excerpts';
import { changeBetween } from './versions';

/** Both count from 0, the character in UTF-16 code units. */
export interface Position {
  readonly line: number;
  readonly character: number;
}

/** A shorter piece is searched again each time, which costs less than remembering millions of them. */
const SHORTEST_REMEMBERED = 256;

function findLineStarts<List extends number[] | Offsets>(text: string, starts: List): List {
  // Searching for a character is several times as fast as looking at each.
  let carriageReturn = text.indexOf('\r');
  for (let from = 0; ;) {
    const lineFeed = text.indexOf('\n', from);
    const end = lineFeed < 0 ? text.length + 1 : lineFeed;
    for (; carriageReturn >= 0 && carriageReturn < end; carriageReturn = text.indexOf('\r', carriageReturn + 1)) {
      if (carriageReturn + 1 !== lineFeed) starts.push(carriageReturn + 1);
    }
    if (lineFeed < 0) return starts;
    starts.push((from = lineFeed + 1));
  }
}

const remembered = new WeakMap<Piece, Uint32Array>();

/** The offsets in a piece at which new lines start. */
function lineStartsIn(piece: Piece): ArrayLike<number> {
  if (piece.text.length < SHORTEST_REMEMBERED) return findLineStarts<number[]>(piece.text, []);
  let starts = remembered.get(piece);
  if (!starts) remembered.set(piece, (starts = findLineStarts(piece.text, new Offsets()).all));
  return starts;
}

/** Works out the lines of an edited piece from those that it had, so that only the edited ones are searched. */
export function reviseLineStarts(revised: Piece, piece: Piece, { start, end, text }: TextEdit): void {
  const old = remembered.get(piece);
  const growth = text.length - (end - start);
  const { length } = revised.text;
  if (!old || start >= length) return;
  // The line starts up to `before` and from `after` on stand among unchanged characters, so no CRLF is split there.
  const before = lastAtMost(old, start - 1) + 1;
  const after = length === piece.text.length + growth ? lastAtMost(old, end) + 1 : old.length;
  const from = before > 0 ? old[before - 1] : 0;
  const to = after < old.length ? old[after] + growth : length;
  const edited = findLineStarts(sliceable(revised).slice(from, to), new Offsets()).all;
  const rest = old.subarray(after + 1);
  const starts = new Uint32Array(before + edited.length + rest.length);
  starts.set(old.subarray(0, before));
  copyMoved(edited, from, starts.subarray(before));
  copyMoved(rest, growth, starts.subarray(before + edited.length));
  remembered.set(revised, starts);
}

function copyMoved(offsets: Uint32Array, distance: number, into: Uint32Array): void {
  const by = distance | 0;
  for (let i = 0, { length } = offsets; i < length; i++) into[i] = offsets[i] + by;
}

const UNKNOWN = -1;

/** Converts between offsets and positions. It only searches as far into the file as it is asked about. */
export class Lines {
  /** The line on which each piece starts, and lastly the final line. Those up to `counted` have been worked out. */
  private readonly firstLines: Int32Array;
  private counted = 0;
  /** The number of line breaks in each piece. */
  private readonly breaks: Int32Array;

  /** @param earlier Those of another version. The pieces that both start and end with are not searched again. */
  constructor(
    private readonly pieces: readonly Piece[],
    private readonly starts: readonly number[],
    earlier?: Lines,
  ) {
    this.firstLines = new Int32Array(pieces.length + 1);
    this.breaks = new Int32Array(pieces.length).fill(UNKNOWN);
    if (!earlier) return;
    const { start, end, growth } = changeBetween(earlier.pieces, pieces);
    this.counted = Math.min(earlier.counted, start);
    this.firstLines.set(earlier.firstLines.subarray(0, this.counted + 1));
    this.breaks.set(earlier.breaks.subarray(0, start));
    this.breaks.set(earlier.breaks.subarray(end - growth), end);
  }

  positionAt(offset: number): Position {
    const index = Math.min(lastAtMost(this.starts, offset), this.pieces.length - 1);
    while (this.counted < index) this.countNextPiece();
    const line = this.firstLines[index] + lastAtMost(lineStartsIn(this.pieces[index]), offset - this.starts[index]) + 1;
    return { line, character: offset - this.lineStart(line) };
  }

  /** A position past the end of its line or of the file means that end. */
  offsetAt({ line, character }: Position): number {
    return Math.min(this.lineStart(line) + character, this.lineEnd(line));
  }

  private countNextPiece(): void {
    const index = this.counted++;
    if (this.breaks[index] === UNKNOWN) this.breaks[index] = lineStartsIn(this.pieces[index]).length;
    this.firstLines[index + 1] = this.firstLines[index] + this.breaks[index];
  }

  /** The index of the piece with the break that ends a line; for the final line, the number of pieces. */
  private pieceEnding(line: number): number {
    while (this.counted < this.pieces.length && this.firstLines[this.counted] <= line) this.countNextPiece();
    return lastAtMost(this.firstLines, line, this.counted + 1);
  }

  private lineStart(line: number): number {
    if (line <= 0) return 0;
    const index = this.pieceEnding(line - 1);
    if (index === this.pieces.length) return this.starts[index];
    return this.starts[index] + lineStartsIn(this.pieces[index])[line - 1 - this.firstLines[index]];
  }

  private lineEnd(line: number): number {
    const index = this.pieceEnding(line);
    const next = this.lineStart(line + 1);
    if (index === this.pieces.length) return next;
    const end = next - this.starts[index];
    return next - (sliceable(this.pieces[index]).slice(Math.max(0, end - 2), end) === '\r\n' ? 2 : 1);
  }
}
