import { type InlayHint, InlayHintKind, type InlayHintParams, type Range } from 'vscode-languageserver';
import type { XDocument } from '../../core/format/document';
import type { Span } from '../../core/format/span';
import { piecesIn } from '../../core/format/written-values';
import { clamp } from '../../core/math/clamp';
import { causeOf } from '../../core/wording';
import { rangeOf, spanOf } from '../documents';
import { type Feature, forDocument } from '../feature';
import type { HintSettings } from '../settings';
import { viewportsOf } from '../viewports';
import { hintsOf } from './inlay-hints/hints';

/** Neovim asks for the hints of a whole file after each change. Of a longer one, it gets this much around its view. */
const LONGEST_SPAN = 262_144;

export const inlayHints: Feature = ({ connection, documents, workspace, client }) => {
  const viewports = viewportsOf(documents);
  /** For each file that got fewer hints than it asked for, the lines that have them. */
  const served = new Map<string, Range>();

  const refresh = (): void => {
    if (!client.workspace?.inlayHint?.refreshSupport) return;
    connection.languages.inlayHint.refresh().catch((error: unknown) => {
      connection.console.warn(`The inlay hints could not be refreshed: ${causeOf(error)}`);
    });
  };
  workspace.onDidChange(refresh);
  viewports.onDidScroll((uri, { start, end }) => {
    const lines = served.get(uri);
    if (!lines || (lines.start.line <= start.line && end.line <= lines.end.line + 1)) return;
    served.delete(uri);
    refresh();
  });

  connection.languages.inlayHint.on(
    forDocument(documents, async (document, { textDocument: { uri }, range }: InlayHintParams) => {
      const { inlayHints: settings } = await workspace.settingsFor(uri);
      const asked = spanOf(document, range);
      const span = shortened(asked, spanOf(document, viewports.of(uri) ?? range).start);
      if (span === asked) served.delete(uri);
      else served.set(uri, rangeOf(document, span));
      return hintsIn(document, span, settings);
    }),
  );
  return { inlayHintProvider: true };
};

function shortened(span: Span, middle: number): Span {
  if (span.end - span.start <= LONGEST_SPAN) return span;
  const start = clamp(middle - LONGEST_SPAN / 2, span.start, span.end - LONGEST_SPAN);
  return { start, end: start + LONGEST_SPAN };
}

function hintsIn(document: XDocument, span: Span, settings: HintSettings): InlayHint[] {
  const found: InlayHint[] = [];
  for (const [index, local] of piecesIn(document, span)) {
    const node = document.tree.ownerOf(index);
    if (node?.piece !== document.pieces[index]) continue;
    for (const { offset, label, side } of hintsOf(node, document.tree, local, settings)) {
      if (offset < local.start || offset > local.end) continue;
      const position = document.lines.positionAt(node.start + offset);
      found.push(
        side === 'before'
          ? { position, label, kind: InlayHintKind.Parameter, paddingRight: true }
          : { position, label, kind: InlayHintKind.Type, paddingLeft: true },
      );
    }
  }
  return found;
}
