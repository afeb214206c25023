// What was found in one version of a document often holds for the next.
import type { Origin, XDocument } from './document';
import { Latest } from './latest';
import type { ObjectPiece, Piece } from './piece';
import { changeBetween } from './versions';

interface Version extends Pick<XDocument, 'pieces' | 'tree'> {
  readonly origin?: Origin;
}

/** An object of which nothing but the values differs from one version to another. */
export interface ValueChange {
  readonly before: ObjectPiece;
  readonly after: ObjectPiece;
}

export function involvesStrings({ before, after }: ValueChange): boolean {
  return before.values.strings.length + after.values.strings.length > 0;
}

/** Keeps a result for as long as only values, comments and white space change. */
export class Keeper<Result> {
  private readonly latest = new Latest<{ origin?: Origin; result: Result }>();

  /**
   * @param minds Whether a change of values outdates any result.
   * @param restsOn Whether any change at all to the piece at an index outdates a result.
   */
  constructor(
    private readonly minds: (change: ValueChange) => boolean,
    private readonly restsOn?: (result: Result, index: number) => boolean,
  ) {}

  keep({ pieces, origin, tree }: Version, result: Result): void {
    // Where braces do not pair up, even white space has a say in the nesting.
    if (tree.isBalanced) this.latest.keep(pieces, { origin, result });
  }

  recall({ pieces, origin }: Version): Result | undefined {
    const earlier = this.latest.recall(pieces);
    if (!earlier) return undefined;
    const { value } = earlier;
    // The same text can be wrong in one encoding and right in another.
    if (value.origin === origin && this.holds(value.result, earlier.pieces, pieces))
      return this.latest.keep(pieces, value).result;
    this.latest.forget(pieces);
    return undefined;
  }

  private holds(result: Result, earlier: readonly Piece[], pieces: readonly Piece[]): boolean {
    const { start, end, growth } = changeBetween(earlier, pieces);
    if (growth !== 0) return false;
    for (let index = start; index < end; index++) {
      const [before, after] = [earlier[index], pieces[index]];
      if (before !== after && (!this.isHarmless(before, after) || this.restsOn?.(result, index))) return false;
    }
    return true;
  }

  private isHarmless(before: Piece, after: Piece): boolean {
    if (before.faults.length + after.faults.length > 0) return false;
    if (before.kind === 'close' && after.kind === 'close') return true;
    if (before.kind === 'reference' && after.kind === 'reference') return haveSameName(before, after);
    if (before.kind !== 'object' || after.kind !== 'object' || !haveSameHeading(before, after)) return false;
    return hasValues(before) === hasValues(after) && !(hasValues(after) && this.minds({ before, after }));
  }
}

type Named = Pick<ObjectPiece, 'name' | 'guid'>;

function haveSameName(a: Named, b: Named): boolean {
  return a.name === b.name && a.guid === b.guid;
}

function haveSameHeading(a: ObjectPiece, b: ObjectPiece): boolean {
  return a.type === b.type && a.template === b.template && haveSameName(a, b);
}

function hasValues({ values }: ObjectPiece): boolean {
  return values.length > 0;
}
