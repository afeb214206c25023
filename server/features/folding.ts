import { type FoldingRange, FoldingRangeKind } from 'vscode-languageserver';
import type { XDocument } from '../../core/format/document';
import { shift, type Span } from '../../core/format/span';
import type { ObjectNode } from '../../core/format/tree';
import { contentLengthOf, reachOf } from '../../core/symbols/extents';
import { arraysIn, commentLinesIn } from '../../core/symbols/folds';
import { declarationsIn } from '../../core/symbols/templates';
import { type Feature, forDocument } from '../feature';
import { mostProminent, tierOf } from './outline/prominence';

/** For an editor that names no limit. */
const MOST_FOLDS = 20_000;

interface Fold extends FoldingRange {
  readonly tier: number;
}

/** For what is no object. It gives way to frames, meshes and sets. */
const MINOR = 1;

export const folding: Feature = ({ connection, documents, client }) => {
  const limit = client.textDocument?.foldingRange?.rangeLimit ?? MOST_FOLDS;
  connection.onFoldingRanges(
    forDocument(documents, (document) =>
      mostProminent(foldsOf(document), limit, ({ tier }) => tier).map(({ startLine, endLine, kind }) => ({
        startLine,
        endLine,
        kind,
      })),
    ),
  );
  return { foldingRangeProvider: true };
};

/** In order, and only the outermost of those that start on one line. */
function foldsOf(document: XDocument): Fold[] {
  const templates = declarationsIn(document).map(({ piece, start }) =>
    blockFold(document, { start, end: start + contentLengthOf(piece) }, MINOR),
  );
  return [
    ...templates,
    ...document.tree.objects.flatMap((node) => objectFolds(document, node)),
    ...commentFolds(document),
  ]
    .filter(({ startLine, endLine }) => startLine < endLine)
    .sort((a, b) => a.startLine - b.startLine || b.endLine - a.endLine)
    .filter(({ startLine }, i, folds) => i === 0 || folds[i - 1].startLine !== startLine);
}

/** The line of the closing brace stays in view. */
function blockFold({ lines }: XDocument, { start, end }: Span, tier: number): Fold {
  return { startLine: lines.positionAt(start).line, endLine: lines.positionAt(end).line - 1, tier };
}

function objectFolds(document: XDocument, node: ObjectNode): Fold[] {
  const block = blockFold(document, reachOf(document, node), tierOf(node));
  const folds = [block];
  // An array that is all there is to an object needs no fold of its own, and so no search through its text.
  const arrayCount = node.piece.template?.members.filter(({ countedBy }) => countedBy.length > 0).length ?? 0;
  if (arrayCount === 0 || arrayCount + node.children.length === 1) return folds;
  for (const array of arraysIn(node.piece)) {
    const { startLine, endLine } = blockFold(document, shift(array, node.start), MINOR);
    // One array may start on the line where another ends, and folds must not cross.
    const isClear = folds.length === 1 || folds[folds.length - 1].endLine < startLine;
    if (isClear) folds.push({ startLine, endLine: Math.min(endLine + 1, block.endLine), tier: block.tier + 1 });
  }
  return folds;
}

/** Runs of comment lines, and what stands between `#region` and `#endregion`. */
function commentFolds({ pieces, starts, lines }: XDocument): Fold[] {
  const folds: Fold[] = [];
  const openRegions: number[] = [];
  for (const [index, piece] of pieces.entries()) {
    for (const { start, marker } of commentLinesIn(piece)) {
      const { line } = lines.positionAt(starts[index] + start);
      const latest = folds.at(-1);
      if (marker === 'region') {
        openRegions.push(line);
      } else if (marker === 'endregion') {
        folds.push({ startLine: openRegions.pop() ?? line, endLine: line, kind: FoldingRangeKind.Region, tier: 0 });
      } else if (latest?.kind === FoldingRangeKind.Comment && latest.endLine === line - 1) {
        latest.endLine = line;
      } else {
        folds.push({ startLine: line, endLine: line, kind: FoldingRangeKind.Comment, tier: MINOR });
      }
    }
  }
  return folds;
}
