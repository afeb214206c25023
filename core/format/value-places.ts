import { type ObjectPiece, typeSpan } from './piece';
import type { Span } from './span';
import { ValueLayout } from './text/value-layout';
import type { Miscount } from './values/miscount';
import { INVENTED } from './values/reading';

/** Finds an object's values in its text. Only the blocks that are asked about are scanned, so an unused one is free. */
export class ValuePlaces {
  private scanned: ValueLayout | undefined;

  constructor(private readonly piece: ObjectPiece) {}

  private get layout(): ValueLayout {
    return (this.scanned ??= new ValueLayout(this.piece.text, this.piece.valuesStart, this.piece.writing?.blockStarts));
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

  text(span: Span): string {
    return this.piece.text.slice(span.start, span.end);
  }

  /** The index in `values.numbers` of the last value that starts at or before `offset`, or -1. */
  indexBefore(offset: number): number {
    const source = this.layout.indexBefore(offset);
    return source < 0 ? -1 : (this.piece.values.sources?.indexOf(source) ?? source);
  }

  private sourceOf(index: number): number {
    return this.piece.values.sources?.[index] ?? index;
  }

  private writtenSpan(first: number, last: number): Span {
    const isInText = first >= 0 && first <= last && this.layout.has(last);
    return isInText ? this.layout.span(first, last) : typeSpan(this.piece);
  }
}
