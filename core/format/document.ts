import { ShortLived } from '../memo';
import { lastAtMost } from '../search';
import type { TextEncoding } from './encoding';
import { type Landmarks, landmarksOf } from './landmarks';
import { isCutShort } from './limits';
import { Lines } from './lines';
import type { Piece } from './piece';
import type { Span } from './span';
import { sliceable } from './text/excerpts';
import { TextReading } from './text/text-reading';
import { piecesAsStoredIn } from './trail-bytes';
import { Tree } from './tree';

/** What only the bytes of a file can tell. */
export interface Origin {
  readonly isBinary: boolean;
  /** Of the text, or of the names and strings in binary data. */
  readonly encoding: TextEncoding;
  readonly hasByteOrderMark: boolean;
}

export function plainTextIn(encoding: TextEncoding): Origin {
  return { isBinary: false, encoding, hasByteOrderMark: false };
}

/** One immutable version of a file. */
export class XDocument extends ShortLived {
  /** The first is always the header. */
  readonly pieces: readonly Piece[];
  /** The offset of each piece, and lastly the length of the file. */
  readonly starts: readonly number[];
  readonly landmarks: Landmarks;
  private builtTree: Tree | undefined;
  private builtLines: Lines | undefined;

  /**
   * @param origin None for a document that was read from text, or edited.
   * @param earlier Another version, whose offsets and lines are taken over where the pieces are the same.
   */
  constructor(
    pieces: readonly Piece[],
    readonly origin?: Origin,
    earlier?: XDocument,
  ) {
    super();
    const settled = earlier && earlier.origin === origin ? earlier.pieces : [];
    this.pieces = origin ? piecesAsStoredIn(origin.encoding, pieces, settled) : pieces;
    this.landmarks = landmarksOf(this.pieces, earlier?.landmarks);
    this.starts = this.landmarks.starts;
    if (earlier?.builtLines) this.builtLines = new Lines(this.pieces, this.starts, earlier.builtLines);
  }

  /** True for `bin`, `tzip` and `bzip`, whose offsets and lines are not those of the file on disk. */
  get isBinary(): boolean {
    return this.origin?.isBinary ?? false;
  }

  /** Whether reading stopped at a limit or at damaged data. The last piece has the fault that says why. */
  get isCutShort(): boolean {
    return isCutShort(this.pieces);
  }

  get tree(): Tree {
    return (this.builtTree ??= new Tree(this.pieces, this.starts));
  }

  get lines(): Lines {
    return (this.builtLines ??= new Lines(this.pieces, this.starts));
  }

  /** The same text, as it reads when it is stored so. */
  storedAs(origin: Origin | undefined): XDocument {
    if (origin === this.origin) return this;
    // Text without an origin reads as UTF-8 does.
    return new XDocument(origin ? this.pieces : piecesAsStoredIn('utf8', this.pieces, []), origin, this);
  }

  /** As `storedAs`, for a later version of `earlier`. Only the pieces that are new take time. */
  storedLike(earlier: XDocument): XDocument {
    return earlier.origin === this.origin ? this : new XDocument(this.pieces, earlier.origin, earlier);
  }

  /** The index of the piece that holds `offset`, or of the nearest one if that is outside the file. */
  pieceIndexAt(offset: number): number {
    return Math.max(0, lastAtMost(this.starts, offset, this.pieces.length));
  }

  /** The text of a span. It does not copy the rest of a giant piece that the span reaches into. */
  slice({ start, end }: Span): string {
    let text = '';
    for (let i = this.pieceIndexAt(start); i < this.pieces.length && this.starts[i] < end; i++) {
      text += sliceable(this.pieces[i]).slice(Math.max(0, start - this.starts[i]), end - this.starts[i]);
    }
    return text;
  }

  /** The text of the pieces from `first` up to `end`; by default, of the whole file. */
  textOf(first = 0, end = this.pieces.length): string {
    return this.pieces
      .slice(first, end)
      .map((piece) => piece.text)
      .join('');
  }
}

/** Reads any text at all. What is wrong with it is in the pieces and the tree, for the checks to report. */
export function readText(text: string): XDocument {
  return new XDocument(textPieces(text));
}

/** @param spare Memory that the values may be kept in. */
export function textPieces(text: string, spare?: ArrayBufferLike): Piece[] {
  const reading = new TextReading(text, spare);
  reading.readOn();
  return reading.pieces;
}
