import { t } from '../l10n';
import { quoted } from '../wording';
import { canHold } from './homes';
import { isCutShort } from './limits';
import type { Nesting } from './nesting';
import { type Fault, type ObjectPiece, type Piece, type ReferencePiece, titleOf, typeSpan } from './piece';
import { shift } from './span';

/** What, besides braces, may end an object. */
type Evidence = 'none' | 'nesting' | 'indentation';

const MOST_FAULTS = 10_000;
const TOP_LEVEL = -1;

/**
 * For a file whose braces do not pair up. It is nested with the help of its indentation and of what objects may hold,
 * to blame the brace at fault and keep the rest in its place.
 */
export function guessNesting(pieces: readonly Piece[], starts: readonly number[]): Nesting {
  const attempt = (evidence: Evidence): Nester => new Nester(pieces, starts, evidence);
  const plain = attempt('none');
  // The braces that would pair up are in the part that was not read, or their loss has been reported already.
  if (isCutShort(pieces) || plain.faults.length === 0)
    return { rises: plain.rises, spans: plain.spans, faults: [], isBalanced: false };
  const indented = attempt('indentation');
  // No nesting gets by with less than one slip.
  const rivals = indented.oddities > 1 ? [attempt('nesting'), plain] : [];
  const best = rivals.reduce((a, b) => (isLikelier(b, a) ? b : a), indented);
  // Indentation finds a surplus brace, but where nothing else speaks against it, objects stay where loaders put them.
  const followsLoaders = plain.faults[0].code === 'brace-extra' && !isLikelier(best, plain);
  const { rises, spans } = followsLoaders ? plain : best;
  const isSameKind = best.faults.at(0)?.code === plain.faults[0].code;
  return { rises, spans, faults: followsLoaders && !isSameKind ? plain.faults : best.faults, isBalanced: false };
}

function isLikelier(a: Nester, b: Nester): boolean {
  return (a.oddities - b.oddities || a.faults.length - b.faults.length) < 0;
}

/** One attempt at nesting a file. */
class Nester {
  readonly rises: Int32Array;
  readonly spans: Int32Array;
  readonly faults: Fault[] = [];
  /** The faults that this nesting has to assume. */
  private slips = 0;
  private strangers: number | undefined;
  /** The index of the innermost open object. */
  private top = TOP_LEVEL;
  /** Of each open object, outermost first. */
  private readonly indentations: (number | undefined)[] = [];

  constructor(
    private readonly pieces: readonly Piece[],
    private readonly starts: readonly number[],
    private readonly evidence: Evidence,
  ) {
    this.rises = new Int32Array(pieces.length);
    this.spans = new Int32Array(pieces.length);
    for (let index = 0; index < pieces.length; index++) {
      const piece = pieces[index];
      const { kind } = piece;
      if (kind === 'object' || kind === 'reference') this.add(piece, index);
      else if (kind === 'close') this.close(index);
      else this.place(index);
    }
    if (this.top !== TOP_LEVEL) this.abandon(pieces.length - 1);
    // A file that is cut short leaves a whole chain open, for one reason.
    for (; this.top !== TOP_LEVEL; this.slips++) this.end(pieces.length - 1);
  }

  /** Its slips, and the children that it leaves in strange places. Only a file with faults is asked. */
  get oddities(): number {
    return this.slips + (this.strangers ??= this.countStrangers());
  }

  private countStrangers(): number {
    const { pieces, rises } = this;
    let count = 0;
    for (let index = 0; index < pieces.length; index++) {
      const piece = pieces[index];
      if (piece.kind !== 'object' && piece.kind !== 'reference') continue;
      if (!canHold(rises[index] > 0 ? this.objectAt(index - rises[index]) : undefined, piece)) count++;
    }
    return count;
  }

  private add(piece: ObjectPiece | ReferencePiece, index: number): void {
    const indentation = this.indentationOf(index);
    if (this.evidence !== 'none') while (this.endsBefore(piece, indentation)) this.abandon(index - 1);
    this.place(index);
    if (piece.kind === 'reference') return;
    this.top = index;
    this.indentations.push(indentation);
  }

  /** Whether the innermost object has to end before a piece. */
  private endsBefore(piece: ObjectPiece | ReferencePiece, indentation: number | undefined): boolean {
    if (this.top === TOP_LEVEL) return false;
    if (!canHold(this.objectAt(this.top), piece)) return true;
    const outer = this.indentations.at(-1);
    return piece.kind === 'object' && indentation !== undefined && outer !== undefined && indentation <= outer;
  }

  private close(index: number): void {
    const indentation = this.indentationOf(index);
    if (indentation !== undefined) while (isFurtherIn(this.indentations.at(-1), indentation)) this.abandon(index - 1);
    this.place(index);
    if (this.top !== TOP_LEVEL && !this.looksSurplus(index, indentation)) {
      this.end(index);
      return;
    }
    this.slips++;
    // Stray values before it are an object that has lost its heading, and have their own fault.
    if (this.pieces[index - 1].kind === 'stray') return;
    const start = this.starts[index];
    this.report({ code: 'brace-extra', start, end: start + 1, message: t('This } closes nothing. Remove it.') });
  }

  /** A brace that is indented too far, or stands right behind another while the next line goes on with the object. */
  private looksSurplus(index: number, indentation: number | undefined): boolean {
    if (this.evidence !== 'indentation') return false;
    const outer = this.indentations.at(-1);
    if (indentation !== undefined) return isFurtherIn(indentation, outer);
    const next = this.pieces.at(index + 1);
    if (outer === undefined || !next || this.pieces[index - 1].kind !== 'close') return false;
    const below = this.indentationOf(index + 1);
    return isFurtherIn(below, outer) || (next.kind === 'close' && below === outer);
  }

  private place(index: number): void {
    if (this.top !== TOP_LEVEL) this.rises[index] = index - this.top;
  }

  private end(last: number): void {
    const { top } = this;
    this.spans[top] = last - top;
    this.top = this.rises[top] > 0 ? top - this.rises[top] : TOP_LEVEL;
    this.indentations.pop();
  }

  /** Ends the innermost object without its brace. */
  private abandon(last: number): void {
    const [piece, start] = [this.objectAt(this.top), this.starts[this.top]];
    this.end(last);
    this.slips++;
    // A heading without its brace, or a brace without its heading, has been reported already.
    if (piece.type === '' || piece.faults.some(({ code }) => code === 'brace-missing')) return;
    const message = t('{0} is never closed. Add a } after its contents.', quoted(titleOf(piece)));
    this.report({ code: 'brace-missing', ...shift(typeSpan(piece), start), message });
  }

  private report(fault: Fault): void {
    if (this.faults.length < MOST_FAULTS) this.faults.push(fault);
  }

  private objectAt(index: number): ObjectPiece {
    return this.pieces[index] as ObjectPiece;
  }

  /** The width of the white space before a piece that starts its line, if indentation is to count. */
  private indentationOf(index: number): number | undefined {
    if (this.evidence !== 'indentation') return undefined;
    const { text } = this.pieces[index - 1];
    let at = text.length - 1;
    while (text[at] === ' ' || text[at] === '\t') at--;
    return text[at] === '\n' || text[at] === '\r' ? text.length - 1 - at : undefined;
  }
}

/** An indentation that is unknown decides nothing. */
function isFurtherIn(a: number | undefined, b: number | undefined): boolean {
  return a !== undefined && b !== undefined && a > b;
}
