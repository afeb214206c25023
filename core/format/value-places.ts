import { type ObjectPiece, typeSpan } from './piece';
import type { Span } from './span';
import { sliceable } from './text/excerpts';
import { ValueLayout } from './text/value-layout';
import type { Miscount } from './values/miscount';
import { indexOfSource, INVENTED, sourceOf } from './values/sources';

/** Finds an object's values in its text. Only the blocks that are asked about are scanned, so an unused one is free. */
export class ValuePlaces {
  private scanned: ValueLayout | undefined;

  constructor(private readonly piece: ObjectPiece) {}

  private get layout(): ValueLayout {
    const { valuesStart, writing } = this.piece;
    return (this.scanned ??= new ValueLayout(sliceable(this.piece), valuesStart, writing?.giant?.blocks));
  }

  /** False for what a repair made up. */
  isWritten(index: number): boolean {
    return this.sourceOf(index) !== INVENTED;
  }

  /** The text from the value `first` to the value `last`, given as indexes of `values.numbers`. */
  span(first: number, last = first): Span {
    return this.writtenSpan(this.sourceOf(first), this.sourceOf(last));
  }

  /** The values at fault or, where they are missing, a neighbour. */
  spanOfMiscount({ from, to }: Miscount): Span {
    if (from < to) return this.writtenSpan(from, to - 1);
    const neighbour = Math.min(from, this.layout.length - 1);
    return this.writtenSpan(neighbour, neighbour);
  }

  /** As `span`, but by the indexes of the values as they were written. */
  writtenSpan(first: number, last = first): Span {
    const isInText = first >= 0 && first <= last && this.layout.has(last);
    return isInText ? this.layout.span(first, last) : typeSpan(this.piece);
  }

  text(span: Span): string {
    return sliceable(this.piece).slice(span.start, span.end);
  }

  /** The index in `values.numbers` of the last value that starts at or before `offset`, or -1. */
  indexBefore(offset: number): number {
    const source = this.layout.indexBefore(offset);
    const { sources } = this.piece.values;
    return sources && source >= 0 ? indexOfSource(sources, source) : source;
  }

  private sourceOf(index: number): number {
    const { sources } = this.piece.values;
    return sources ? sourceOf(sources, index) : index;
  }
}
