// The stretches inside one piece that are worth folding away.
import type { ObjectPiece, Piece } from '../format/piece';
import type { Span } from '../format/span';
import { ValuePlaces } from '../format/value-places';
import { memo } from '../memo';

export interface CommentLine extends Span {
  readonly marker: 'region' | 'endregion' | undefined;
}

const COMMENT = /(?:\/\/[ \t]*)?#((?:end)?region)\b[^\r\n]*|(?:\/\/|#)[^\r\n]*/g;
/** Searching a shorter piece again costs less than remembering it. */
const SHORTEST_REMEMBERED = 256;

/** Each array that has a count, from that count to its last value. */
export const arraysIn = memo((piece: ObjectPiece): Span[] => {
  const { memberStarts } = piece.values;
  const places = new ValuePlaces(piece);
  return (piece.template?.members ?? []).slice(0, memberStarts.length - 1).flatMap(({ countedBy }, index) => {
    const [start, end] = [memberStarts[index], memberStarts[index + 1]];
    if (countedBy.length === 0 || start === end) return [];
    return places.span(countedBy.includes(index - 1) ? start - 1 : start, end - 1);
  });
});

/** The comments that have their lines to themselves. */
export function commentLinesIn(piece: Piece): readonly CommentLine[] {
  return piece.text.length < SHORTEST_REMEMBERED ? findCommentLines(piece) : rememberedCommentLines(piece);
}

function findCommentLines({ text }: Piece): CommentLine[] {
  const comments: CommentLine[] = [];
  if (!text.includes('//') && !text.includes('#')) return comments;
  for (const { 0: comment, 1: word, index: start } of text.matchAll(COMMENT)) {
    let before = start - 1;
    while (text[before] === ' ' || text[before] === '\t') before--;
    if (text[before] !== '\n' && text[before] !== '\r') continue;
    comments.push({
      start,
      end: start + comment.length,
      marker: word === 'region' || word === 'endregion' ? word : undefined,
    });
  }
  return comments;
}

const rememberedCommentLines = memo(findCommentLines);
