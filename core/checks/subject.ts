import type { ObjectPiece } from '../format/piece';
import type { Span } from '../format/span';
import * as ValueKind from '../format/value-kind';
import { ValuePlaces } from '../format/value-places';
import { describePath, pathTo } from '../format/values/path';
import type { Mistype } from '../format/values/values';
import { memo } from '../memo';

/** An object while it is being checked. The rules share it so that its text is scanned once at the most. */
export class Subject {
  readonly places: ValuePlaces;
  /** Without those that a repair made up. */
  readonly mistypes: readonly Mistype[];
  private readonly nonNumbers: ReadonlySet<number> | undefined;

  constructor(readonly piece: ObjectPiece) {
    this.places = new ValuePlaces(piece);
    this.mistypes = piece.values.mistypes;
    if (this.mistypes.length === 0) return;
    this.mistypes = this.mistypes.filter(({ index }) => this.places.isWritten(index));
    const nonNumbers = this.mistypes.filter(({ kind }) => kind === ValueKind.Malformed || kind === ValueKind.String);
    this.nonNumbers = nonNumbers.length > 0 ? new Set(nonNumbers.map(({ index }) => index)) : undefined;
  }

  /** False for a stand-in, whose fault is reported elsewhere and about which nothing more can be said. */
  isNumber(index: number): boolean {
    return this.areAllNumbers || (this.places.isWritten(index) && !this.nonNumbers?.has(index));
  }

  get areAllNumbers(): boolean {
    return !this.nonNumbers && !this.piece.values.sources;
  }

  areNumbers(first: number, count: number): boolean {
    for (let index = first; index < first + count; index++) if (!this.isNumber(index)) return false;
    return true;
  }

  /** The text of a value. Binary data has none: its spans mark the object's type instead. */
  textAt(span: Span): string | undefined {
    return span.start >= this.piece.valuesStart ? this.places.text(span) : undefined;
  }

  /** Such as "faces[3].faceVertexIndices[0]". */
  nameOf(index: number): string {
    const { template, values } = this.piece;
    return (template && describePath(pathTo(template, values, index))) ?? '';
  }
}

/** For a rule that runs on every version of a document, so that the text is not scanned each time. */
export const subjectOf = memo((piece: ObjectPiece) => new Subject(piece));

/** Whether the counts of an object were right as written. */
export function addsUp({ values }: ObjectPiece): boolean {
  return values.miscounts.length === 0;
}

/** Whether an object was read without any repair, so that it can be held against others. */
export function isIntact(piece: ObjectPiece): boolean {
  return addsUp(piece) && piece.faults.length === 0;
}
