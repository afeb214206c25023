import { t } from '../l10n';
import { quoted } from '../wording';
import { isCutShort } from './limits';
import { canHold } from './nesting';
import { type Fault, type ObjectPiece, type Piece, type ReferencePiece, titleOf, typeSpan } from './piece';
import { shift } from './span';

/** A piece in its place. Nodes are light, and made anew for each version of the document. */
export interface ObjectNode {
  readonly kind: 'object';
  readonly piece: ObjectPiece;
  readonly start: number;
  readonly parent: ObjectNode | undefined;
  readonly children: readonly ChildNode[];
}

export interface ReferenceNode {
  readonly kind: 'reference';
  readonly piece: ReferencePiece;
  readonly start: number;
}

export type ChildNode = ObjectNode | ReferenceNode;

export interface Tree {
  /** The objects at every depth, in file order. */
  readonly objects: readonly ObjectNode[];
  /** For each piece, the innermost object that it opens, closes or stands in. */
  readonly owners: readonly (ObjectNode | undefined)[];
  /** Braces that do not pair up, up to `MOST_FAULTS` of them. */
  readonly faults: readonly Fault[];
}

const MOST_FAULTS = 10_000;

/** What, besides braces, may end an object. */
type Evidence = 'none' | 'nesting' | 'indentation';

/**
 * Nests the pieces. Braces that pair up are believed. Where they do not, the file is nested again with the help of
 * its indentation and of what objects may hold, to blame the brace at fault and keep the rest in its place.
 */
export function buildTree(pieces: readonly Piece[], starts: readonly number[]): Tree {
  const nest = (evidence: Evidence): TreeBuilder => new TreeBuilder(pieces, starts, evidence).build();
  const plain = nest('none');
  // The braces that would pair up are in the part that was not read.
  if (isCutShort(pieces)) return { objects: plain.objects, owners: plain.owners, faults: [] };
  if (plain.faults.length === 0) return plain;
  const indented = nest('indentation');
  // No nesting gets by with less than one slip.
  const rivals = indented.oddities > 1 ? [nest('nesting'), plain] : [];
  const best = rivals.reduce((a, b) => (isLikelier(b, a) ? b : a), indented);
  // Indentation finds a surplus brace, but where nothing else speaks against it, objects stay where loaders put them.
  const followsLoaders = plain.faults[0].code === 'brace-extra' && !isLikelier(best, plain);
  const { objects, owners } = followsLoaders ? plain : best;
  const isSameKind = best.faults.at(0)?.code === plain.faults[0].code;
  return { objects, owners, faults: followsLoaders && !isSameKind ? plain.faults : best.faults };
}

function isLikelier(a: TreeBuilder, b: TreeBuilder): boolean {
  return (a.oddities - b.oddities || a.faults.length - b.faults.length) < 0;
}

/** Its children are put in when it ends, so that their list has no spare room. */
interface OpenNode extends ObjectNode {
  children: readonly ChildNode[];
}

interface OpenObject {
  readonly node: OpenNode;
  /** Where its children start among those that are waiting. */
  readonly firstChild: number;
  readonly indentation: number | undefined;
  readonly outer: OpenObject | undefined;
}

const NO_CHILDREN: readonly ChildNode[] = [];

class TreeBuilder implements Tree {
  readonly objects: ObjectNode[] = [];
  readonly owners: (ObjectNode | undefined)[];
  readonly faults: Fault[] = [];
  /** The faults that this nesting has to assume. */
  private slips = 0;
  private strangers: number | undefined;
  private top: OpenObject | undefined;
  /** The first `waiting` are the children of the open objects, outermost first. */
  private readonly children: ChildNode[] = [];
  private waiting = 0;

  constructor(
    private readonly pieces: readonly Piece[],
    private readonly starts: readonly number[],
    private readonly evidence: Evidence,
  ) {
    this.owners = new Array<ObjectNode | undefined>(pieces.length);
  }

  /** Its slips, and the children that it leaves in strange places. Only a file with faults is asked. */
  get oddities(): number {
    return this.slips + (this.strangers ??= this.countStrangers());
  }

  private countStrangers(): number {
    let count = 0;
    for (let index = 0; index < this.pieces.length; index++) {
      const piece = this.pieces[index];
      if (piece.kind === 'object') count += Number(!canHold(this.owners[index]?.parent?.piece, piece));
      else if (piece.kind === 'reference') count += Number(!canHold(this.owners[index]?.piece, piece));
    }
    return count;
  }

  build(): this {
    const { pieces, owners } = this;
    for (let index = 0; index < pieces.length; index++) {
      const piece = pieces[index];
      const { kind } = piece;
      if (kind === 'object' || kind === 'reference') this.add(piece, index);
      const closed = kind === 'close' ? this.close(index) : undefined;
      owners[index] = closed ?? this.top?.node;
    }
    if (this.top) this.abandon(this.top);
    // A file that is cut short leaves a whole chain open, for one reason.
    for (; this.top; this.slips++) this.end(this.top);
    return this;
  }

  private add(piece: ObjectPiece | ReferencePiece, index: number): void {
    const start = this.starts[index];
    const indentation = this.indentationOf(index);
    if (this.evidence !== 'none') while (this.top && endsBefore(this.top, piece, indentation)) this.abandon(this.top);
    const outer = this.top;
    if (piece.kind === 'reference') {
      if (outer) this.children[this.waiting++] = { kind: 'reference', piece, start };
      return;
    }
    const node: OpenNode = { kind: 'object', piece, start, parent: outer?.node, children: NO_CHILDREN };
    if (outer) this.children[this.waiting++] = node;
    this.objects.push(node);
    this.top = { node, firstChild: this.waiting, indentation, outer };
  }

  /** Gives the object that the brace closes, if any. */
  private close(index: number): ObjectNode | undefined {
    if (this.top && this.evidence !== 'indentation') return this.end(this.top);
    const indentation = this.indentationOf(index);
    while (this.top && isFurtherIn(this.top.indentation, indentation)) this.abandon(this.top);
    const isSurplus = !this.top || isFurtherIn(indentation, this.top.indentation) || this.isDoubled(index, this.top);
    if (this.top && !isSurplus) return this.end(this.top);
    this.slips++;
    // Stray values before it are an object that has lost its heading, and have their own fault.
    if (this.pieces[index - 1].kind === 'stray') return undefined;
    const start = this.starts[index];
    this.report({ code: 'brace-extra', start, end: start + 1, message: t('This } closes nothing. Remove it.') });
    return undefined;
  }

  /** Whether a brace stands right behind another, while the next line is indented as if the object went on. */
  private isDoubled(index: number, { indentation }: OpenObject): boolean {
    if (indentation === undefined || this.pieces[index - 1].kind !== 'close') return false;
    const next = this.pieces.at(index + 1);
    if (!next || this.indentationOf(index) !== undefined) return false;
    const below = this.indentationOf(index + 1);
    return isFurtherIn(below, indentation) || (next.kind === 'close' && below === indentation);
  }

  private end({ node, firstChild, outer }: OpenObject): ObjectNode {
    if (this.waiting > firstChild) node.children = this.children.slice(firstChild, this.waiting);
    this.waiting = firstChild;
    this.top = outer;
    return node;
  }

  /** Ends the innermost object without its brace. */
  private abandon(top: OpenObject): void {
    const { piece, start } = this.end(top);
    this.slips++;
    // A heading without its brace, or a brace without its heading, has been reported already.
    if (piece.type === '' || piece.faults.some(({ code }) => code === 'brace-missing')) return;
    const message = t('{0} is never closed. Add a } after its contents.', quoted(titleOf(piece)));
    this.report({ code: 'brace-missing', ...shift(typeSpan(piece), start), message });
  }

  private report(fault: Fault): void {
    if (this.faults.length < MOST_FAULTS) this.faults.push(fault);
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

function endsBefore(open: OpenObject, piece: ObjectPiece | ReferencePiece, indentation: number | undefined): boolean {
  if (!canHold(open.node.piece, piece)) return true;
  const areKnown = indentation !== undefined && open.indentation !== undefined;
  return piece.kind === 'object' && areKnown && !isFurtherIn(indentation, open.indentation);
}

/** An indentation that is unknown decides nothing. */
function isFurtherIn(a: number | undefined, b: number | undefined): boolean {
  return a !== undefined && b !== undefined && a > b;
}
