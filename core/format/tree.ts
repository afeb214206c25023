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
  const [indented, nested] = [nest('indentation'), nest('nesting')];
  const best = [indented, nested, plain].reduce((a, b) => (isLikelier(b, a) ? b : a));
  // Indentation finds a surplus brace, but where nothing else speaks against it, objects stay where loaders put them.
  const followsLoaders = plain.faults[0].code === 'brace-extra' && !isLikelier(best, plain);
  const { objects, owners } = followsLoaders ? plain : best;
  const isSameKind = best.faults.at(0)?.code === plain.faults[0].code;
  return { objects, owners, faults: followsLoaders && !isSameKind ? plain.faults : best.faults };
}

function isLikelier(a: TreeBuilder, b: TreeBuilder): boolean {
  return (a.oddities - b.oddities || a.faults.length - b.faults.length) < 0;
}

interface OpenObject {
  readonly node: ObjectNode;
  readonly children: ChildNode[];
  readonly indentation: number | undefined;
}

class TreeBuilder implements Tree {
  readonly objects: ObjectNode[] = [];
  readonly owners: (ObjectNode | undefined)[] = [];
  readonly faults: Fault[] = [];
  /** The faults that this nesting has to assume. */
  private slips = 0;
  private strangers: number | undefined;
  private readonly open: OpenObject[] = [];

  constructor(
    private readonly pieces: readonly Piece[],
    private readonly starts: readonly number[],
    private readonly evidence: Evidence,
  ) {}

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
    for (let index = 0; index < this.pieces.length; index++) {
      const piece = this.pieces[index];
      if (piece.kind === 'object' || piece.kind === 'reference') this.add(piece, index);
      const closed = piece.kind === 'close' ? this.close(index) : undefined;
      this.owners.push(closed ?? this.open.at(-1)?.node);
    }
    // A file that is cut short leaves a whole chain open, for one reason.
    this.slips += Math.max(0, this.open.length - 1);
    if (this.open.length > 0) this.abandon();
    return this;
  }

  private add(piece: ObjectPiece | ReferencePiece, index: number): void {
    const start = this.starts[index];
    const indentation = this.indentationOf(index);
    if (this.evidence !== 'none') this.abandonBefore(piece, indentation);
    const parent = this.open.at(-1);
    if (piece.kind === 'reference') {
      parent?.children.push({ kind: 'reference', piece, start });
      return;
    }
    const children: ChildNode[] = [];
    const node: ObjectNode = { kind: 'object', piece, start, parent: parent?.node, children };
    parent?.children.push(node);
    this.objects.push(node);
    this.open.push({ node, children, indentation });
  }

  private abandonBefore(piece: ObjectPiece | ReferencePiece, indentation: number | undefined): void {
    this.abandonWhile(
      (top) => !canHold(top.node.piece, piece) || (piece.kind === 'object' && compare(indentation, top) <= 0),
    );
  }

  /** Gives the object that the brace closes, if any. */
  private close(index: number): ObjectNode | undefined {
    const indentation = this.indentationOf(index);
    if (indentation !== undefined) this.abandonWhile((top) => compare(indentation, top) < 0);
    const top = this.open.at(-1);
    if (top && !(compare(indentation, top) > 0)) return this.open.pop()?.node;
    this.slips++;
    // Stray values before it are an object that has lost its heading, and have their own fault.
    if (this.pieces[index - 1].kind === 'stray') return undefined;
    const start = this.starts[index];
    this.report({ code: 'brace-extra', start, end: start + 1, message: t('This } closes nothing. Remove it.') });
    return undefined;
  }

  private abandonWhile(hasEnded: (top: OpenObject) => boolean): void {
    for (let top = this.open.at(-1); top && hasEnded(top); top = this.open.at(-1)) this.abandon();
  }

  /** Ends the innermost object without its brace. */
  private abandon(): void {
    const { piece, start } = this.open[this.open.length - 1].node;
    this.open.pop();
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

/** How much further in than `object` a line is indented; NaN, which decides nothing, if either is unknown. */
function compare(indentation: number | undefined, object: OpenObject): number {
  return (indentation ?? NaN) - (object.indentation ?? NaN);
}
