// One attempt at nesting a file whose braces do not pair up.
import type { Distances } from './distances';
import { canHold } from './homes';
import { indentAfter, type ObjectPiece, type Piece, type ReferencePiece } from './piece';

/** What, besides braces, may end an object. */
export const EVIDENCES = ['none', 'nesting', 'indentation'] as const;
export type Evidence = (typeof EVIDENCES)[number];

const TOP_LEVEL = -1;

/** Is shown the pieces one by one, and fills in their distances. At the top level it needs nothing of what went before. */
export class Nester {
  /** The indexes of the objects that end without their brace, and of the braces that close nothing, as they show. */
  readonly slips: number[] = [];
  /** The indexes of the children in strange places. */
  readonly strangers: number[] = [];
  /** The index of the innermost open object. */
  private top = TOP_LEVEL;
  /** Of each open object, outermost first. */
  private readonly indentations: (number | undefined)[] = [];

  constructor(
    private readonly pieces: readonly Piece[],
    private readonly evidence: Evidence,
    private readonly distances: Distances,
  ) {}

  get isAtTopLevel(): boolean {
    return this.top === TOP_LEVEL;
  }

  /** Ends the objects that a piece cannot stand in. */
  makeWayFor(index: number): void {
    if (this.evidence === 'none') return;
    const piece = this.pieces[index];
    const { kind } = piece;
    if (kind !== 'object' && kind !== 'reference' && kind !== 'close') return;
    const indentation = this.indentationOf(index);
    if (indentation !== undefined && this.isStrayBrace(index - 1)) this.abandon(index - 1);
    if (kind === 'object' || kind === 'reference') while (this.endsBefore(piece, indentation)) this.abandon(index - 1);
    else while (isFurtherIn(this.indentations.at(-1), indentation)) this.abandon(index - 1);
  }

  take(index: number): void {
    const piece = this.pieces[index];
    const { kind } = piece;
    if (!this.isAtTopLevel) this.distances.rises[index] = index - this.top;
    if ((kind === 'object' || kind === 'reference') && !canHold(this.innermost, piece)) this.strangers.push(index);
    if (kind === 'object') {
      this.top = index;
      this.indentations.push(this.indentationOf(index));
    } else if (kind === 'close') {
      if (this.isAtTopLevel || this.looksSurplus(index)) this.slips.push(index);
      else this.end(index);
    }
  }

  /** A file that is cut short leaves a whole chain open, for one reason. Gives how many more are left open. */
  finish(): number {
    const last = this.pieces.length - 1;
    if (!this.isAtTopLevel) this.abandon(last);
    const leftOpen = this.indentations.length;
    while (!this.isAtTopLevel) this.end(last);
    return leftOpen;
  }

  private get innermost(): ObjectPiece | undefined {
    return this.isAtTopLevel ? undefined : (this.pieces[this.top] as ObjectPiece);
  }

  /** A { without a heading, after something else on its line, has been typed by mistake and opens nothing. */
  private isStrayBrace(index: number): boolean {
    return index === this.top && this.innermost?.type === '' && this.indentations.at(-1) === undefined;
  }

  /** Whether the innermost object has to end before a piece. */
  private endsBefore(piece: ObjectPiece | ReferencePiece, indentation: number | undefined): boolean {
    if (this.isAtTopLevel) return false;
    if (!canHold(this.innermost, piece)) return true;
    const outer = this.indentations.at(-1);
    return piece.kind === 'object' && indentation !== undefined && outer !== undefined && indentation <= outer;
  }

  /** A brace that is indented too far, or stands within a line while the next one goes on with the object. */
  private looksSurplus(index: number): boolean {
    if (this.evidence !== 'indentation') return false;
    const indentation = this.indentationOf(index);
    const outer = this.indentations.at(-1);
    if (indentation !== undefined) return isFurtherIn(indentation, outer);
    const next = this.pieces.at(index + 1);
    const previous = this.pieces[index - 1];
    // After values, it most likely ends an object that is written on one line.
    const followsValues =
      previous.kind === 'stray' || (previous.kind === 'object' && previous.template?.members.length !== 0);
    if (outer === undefined || !next || followsValues) return false;
    const below = this.indentationOf(index + 1);
    return isFurtherIn(below, outer) || (next.kind === 'close' && below === outer && previous.kind === 'close');
  }

  private end(last: number): void {
    const { top } = this;
    const { rises, spans } = this.distances;
    spans[top] = last - top;
    this.top = rises[top] > 0 ? top - rises[top] : TOP_LEVEL;
    this.indentations.pop();
  }

  /** Ends the innermost object without its brace. */
  private abandon(last: number): void {
    this.slips.push(this.top);
    this.end(last);
  }

  /** The width of the white space before a piece that starts its line, if indentation is to count. */
  private indentationOf(index: number): number | undefined {
    return this.evidence === 'indentation' ? indentAfter(this.pieces[index - 1])?.length : undefined;
  }
}

/** An indentation that is unknown decides nothing. */
function isFurtherIn(a: number | undefined, b: number | undefined): boolean {
  return a !== undefined && b !== undefined && a > b;
}
