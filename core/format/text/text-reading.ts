import { Budget, unreadPiece } from '../limits';
import type { Piece } from '../piece';
import { PieceReader } from './piece-reader';

/** The reading of a whole text, which can be done in steps and given up between them. */
export class TextReading {
  readonly pieces: Piece[] = [];
  private readonly reader: PieceReader;
  private readonly budget = new Budget();
  private isCutShort = false;

  /** @param spare Memory that the values may be kept in. */
  constructor(
    private readonly text: string,
    spare?: ArrayBufferLike,
  ) {
    this.reader = new PieceReader(text, [], { spare });
  }

  /** Reads whole pieces until so many characters have been passed, and tells whether that was all. */
  readOn(characters = Infinity): boolean {
    const { reader, pieces } = this;
    const pause = reader.offset + characters;
    while (!this.isCutShort && !reader.isDone) {
      const start = reader.offset;
      if (start >= pause) return false;
      const piece = reader.next();
      const stop = this.budget.charge(piece);
      pieces.push(stop ? unreadPiece(pieces.length === 0 ? 'header' : 'stray', this.text.slice(start), stop) : piece);
      this.isCutShort = stop !== undefined;
    }
    return true;
  }
}
