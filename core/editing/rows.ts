// The text of an AnimationKey, cut into one row for each key.
import { separatorsIn } from '../checks/syntax/gaps';
import type { ObjectPiece } from '../format/piece';
import type { Span } from '../format/span';
import { ValuePlaces } from '../format/value-places';
import { KEY_HEAD, type KeyList, keysOf } from '../scene/keys';

const COMMENT = /(?:\/\/|#)[^\r\n]*/g;
const COMMENT_ON_THIS_LINE = /[ \t]*(?:\/\/|#)[^\r\n]*/y;

export interface Row {
  /** White space, and the comments on the lines above. */
  readonly lead: string;
  /** The time, the count and the values. */
  readonly words: readonly string[];
  /** What stands before each word; nothing before the first. */
  readonly gaps: readonly string[];
  readonly separators: string;
  /** The comment at the end of its line, if any. */
  readonly remark: string;
}

/** For an intact AnimationKey with at least one key. */
export class Rows {
  readonly places: ValuePlaces;
  private readonly keys: KeyList;

  constructor(private readonly piece: ObjectPiece) {
    this.places = new ValuePlaces(piece);
    this.keys = keysOf(piece);
  }

  get length(): number {
    return this.keys.length;
  }

  /** `nKeys`. */
  get countSpan(): Span {
    return this.places.span(this.keys.starts[0] - 1);
  }

  /** From the first row to the last. */
  get span(): Span {
    return { start: this.endAfter(this.keys.starts[0] - 1), end: this.endAfter(this.lastValueOf(this.length - 1)) };
  }

  at(key: number): Row {
    const { text } = this.piece;
    const [first, last] = [this.keys.starts[key], this.lastValueOf(key)];
    const spans = Array.from({ length: last + 1 - first }, (_, i) => this.places.span(first + i));
    const separatorsEnd = this.separatorsEndAfter(last);
    return {
      lead: text.slice(this.endAfter(first - 1), spans[0].start),
      words: spans.map(({ start, end }) => text.slice(start, end)),
      gaps: spans.map(({ start }, i) => (i === 0 ? '' : text.slice(spans[i - 1].end, start))),
      separators: text.slice(spans[spans.length - 1].end, separatorsEnd),
      remark: remarkAt(text, separatorsEnd),
    };
  }

  private lastValueOf(key: number): number {
    return this.keys.starts[key] + KEY_HEAD + this.keys.size(key) - 1;
  }

  private separatorsEndAfter(value: number): number {
    const { end } = this.places.span(value);
    return (separatorsIn(this.piece.text, end).at(-1) ?? end - 1) + 1;
  }

  private endAfter(value: number): number {
    const end = this.separatorsEndAfter(value);
    return end + remarkAt(this.piece.text, end).length;
  }
}

/** The comment that starts at `offset` or after spaces there, with those spaces. */
export function remarkAt(text: string, offset: number): string {
  COMMENT_ON_THIS_LINE.lastIndex = offset;
  return COMMENT_ON_THIS_LINE.exec(text)?.[0] ?? '';
}

/** For text that has no strings. */
export function commentsIn(text: string): string[] {
  return text.match(COMMENT) ?? [];
}

/** What stands between two values, as a model for new text: without comments, and with one line break at the most. */
export function bare(gap: string): string {
  return gap.replace(COMMENT, '').replace(/\s+/g, fromLastBreak);
}

function fromLastBreak(space: string): string {
  const last = Math.max(space.lastIndexOf('\r'), space.lastIndexOf('\n'), 0);
  return space.slice(last > 0 && space.startsWith('\r\n', last - 1) ? last - 1 : last);
}
