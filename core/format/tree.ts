import { ShortLived } from '../memo';
import { nest, type Nesting } from './nesting';
import type { Fault, ObjectPiece, Piece, ReferencePiece } from './piece';

export interface ReferenceNode {
  readonly kind: 'reference';
  readonly piece: ReferencePiece;
  readonly start: number;
}

export type ChildNode = ObjectNode | ReferenceNode;

/** The pieces of one version in their places. A node is made when it is first asked for, as an edit needs few. */
export class Tree extends ShortLived {
  readonly nesting: Nesting;
  /** By the index of their piece. */
  private readonly nodes: (ObjectNode | undefined)[];
  private allObjects: readonly ObjectNode[] | undefined;

  constructor(
    readonly pieces: readonly Piece[],
    readonly starts: readonly number[],
  ) {
    super();
    this.nesting = nest(pieces, starts);
    this.nodes = new Array<ObjectNode | undefined>(pieces.length);
  }

  /** Braces that do not pair up. */
  get faults(): readonly Fault[] {
    return this.nesting.faults;
  }

  /** Whether the braces alone decide the nesting. */
  get isBalanced(): boolean {
    return this.nesting.isBalanced;
  }

  /** At every depth, in file order. */
  get objects(): readonly ObjectNode[] {
    return (this.allObjects ??= this.findObjects());
  }

  private findObjects(): ObjectNode[] {
    const objects: ObjectNode[] = [];
    for (let i = 0; i < this.pieces.length; i++) if (this.pieces[i].kind === 'object') objects.push(this.objectAt(i));
    return objects;
  }

  /** @param index That of an object's piece. */
  objectAt(index: number): ObjectNode {
    return (this.nodes[index] ??= new ObjectNode(this, index, index + this.nesting.spans[index]));
  }

  /** @param index That of a reference's piece. */
  referenceAt(index: number): ReferenceNode {
    return { kind: 'reference', piece: this.pieces[index] as ReferencePiece, start: this.starts[index] };
  }

  /** The innermost object that a piece opens, closes or stands in. */
  ownerOf(index: number): ObjectNode | undefined {
    return this.pieces[index]?.kind === 'object' ? this.objectAt(index) : this.holderOf(index);
  }

  /** As `ownerOf`, but for an object it is the parent. */
  holderOf(index: number): ObjectNode | undefined {
    const rise = this.nesting.rises[index];
    return rise > 0 ? this.objectAt(index - rise) : undefined;
  }

  /** The piece of `holderOf`, which is quicker to get than its node. */
  holdingPieceOf(index: number): ObjectPiece | undefined {
    const rise = this.nesting.rises[index];
    return rise > 0 ? (this.pieces[index - rise] as ObjectPiece) : undefined;
  }

  /** The objects and references from `first` to `last`, without what those hold. */
  siblingsAmong(first: number, last: number): ChildNode[] {
    const siblings: ChildNode[] = [];
    for (let index = first; index <= last; index += this.nesting.spans[index] + 1) {
      const { kind } = this.pieces[index];
      if (kind === 'object') siblings.push(this.objectAt(index));
      else if (kind === 'reference') siblings.push(this.referenceAt(index));
    }
    return siblings;
  }
}

const NO_CHILDREN: readonly ChildNode[] = [];

export class ObjectNode {
  readonly kind = 'object';
  readonly piece: ObjectPiece;
  readonly start: number;
  readonly #tree: Tree;
  #children: readonly ChildNode[] | undefined;

  /**
   * @param index That of its piece.
   * @param last The index of its closing brace or, where that is missing, of the last piece that it holds.
   */
  constructor(
    tree: Tree,
    readonly index: number,
    readonly last: number,
  ) {
    this.piece = tree.pieces[index] as ObjectPiece;
    this.start = tree.starts[index];
    this.#tree = tree;
    // Most objects hold nothing.
    if (last === index + 1 && tree.pieces[last].kind === 'close') this.#children = NO_CHILDREN;
  }

  get parent(): ObjectNode | undefined {
    return this.#tree.holderOf(this.index);
  }

  get children(): readonly ChildNode[] {
    return (this.#children ??= this.#tree.siblingsAmong(this.index + 1, this.last));
  }
}
