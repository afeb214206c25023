import { lineEndOf, minimal } from '../fixes/edits';
import type { XDocument } from '../format/document';
import { shift, type TextEdit } from '../format/span';
import type { Key } from './keys';
import type { WrittenBlock } from './parts';
import { RowStyle } from './row-style';
import { bare, commentsIn, type Row, Rows } from './rows';

/**
 * Gives an AnimationKey other keys, at least one, and the count to match. A key takes its comments with it when it
 * moves, and leaves them behind when it goes.
 */
export function rewriteKeys(document: XDocument, block: WrittenBlock, keys: readonly Key[]): TextEdit[] {
  if (keys.length === block.keys.length && keys.every((key, i) => key === block.keys[i])) return [];
  const { piece, start } = block.node;
  const rows = new Rows(piece);
  const style = new RowStyle(rows);
  const lead = bare(rows.at(rows.length - 1).lead);
  const { span } = rows;
  const followsRemark = commentsIn(piece.text.slice(rows.countSpan.end, span.start)).length > 0;
  const text = new CommentSafeText(lineEndOf(document), followsRemark);

  const kept = new Set(keys.map(({ row }) => row));
  let passed = 0;
  const passRowsBefore = (end: number): void => {
    for (; passed < end; passed++) {
      if (!kept.has(passed)) for (const comment of commentsOf(rows.at(passed))) text.add(lead + comment, true);
    }
  };
  for (const [index, key] of keys.entries()) {
    passRowsBefore(key.row ?? 0);
    const old = key.row === undefined ? undefined : rows.at(key.row);
    const isLast = index === keys.length - 1;
    const keepsEnd = old && (isLast === (key.row === rows.length - 1) || commentsIn(old.separators).length > 0);
    const separators = keepsEnd ? old.separators : style.separators[Number(isLast)];
    text.add((old?.lead ?? lead) + style.write(key, old) + separators + (old?.remark ?? ''), Boolean(old?.remark));
  }
  passRowsBefore(rows.length);
  text.add(piece.text.slice(span.end), false);

  const count = keys.length === rows.length ? [] : [{ ...rows.countSpan, text: String(keys.length) }];
  const body = minimal([{ start: span.start, end: piece.text.length, text: text.toString() }], piece.text);
  return [...count, ...body].map((edit) => shift(edit, start));
}

function commentsOf({ lead, gaps, separators, remark }: Row): string[] {
  return [lead, ...gaps, separators, remark].flatMap(commentsIn);
}

/** Joins text so that a comment never swallows what comes after it. */
class CommentSafeText {
  private readonly parts: string[] = [];

  constructor(
    private readonly lineEnd: string,
    private isInComment: boolean,
  ) {}

  add(text: string, endsInComment: boolean): void {
    if (this.isInComment && !/^[ \t]*[\r\n]/.test(text)) this.parts.push(this.lineEnd);
    this.parts.push(text);
    this.isInComment = endsInComment;
  }

  toString(): string {
    return this.parts.join('');
  }
}
