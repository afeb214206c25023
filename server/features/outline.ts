import { type DocumentSymbol, type SymbolInformation, SymbolKind } from 'vscode-languageserver';
import { rootOf } from '../../core/checks/objects';
import type { XDocument } from '../../core/format/document';
import type { ObjectNode } from '../../core/format/tree';
import { cached, memo } from '../../core/memo';
import { layoutOf } from '../../core/symbols/declaration';
import { type Declaration, declarationsIn, declaredNameSpanOf } from '../../core/symbols/templates';
import { rangeOf } from '../documents';
import { type Feature, forDocument } from '../feature';
import { asLabel, entryOf, kindOf } from './outline/entry';
import { mostProminent, tierOf } from './outline/prominence';
import { rangesWithin } from './outline/ranges';

/** The editor asks again after every edit, and builds its views from all of them. */
const MOST_SYMBOLS = 10_000;

export const outline: Feature = ({ connection, documents, client }) => {
  const takesTrees = client.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport;
  connection.onDocumentSymbol(
    forDocument(documents, (document, { textDocument: { uri } }) =>
      takesTrees ? outlineOf(document) : flattened(outlineOf(document), uri),
    ),
  );
  return { documentSymbolProvider: true };
};

const outlineOf = memo((document: XDocument): DocumentSymbol[] => {
  const roots = declarationsIn(document)
    .slice(0, MOST_SYMBOLS)
    .map((declaration) => templateSymbol(document, declaration));
  const placers = new Map<ObjectNode, ReturnType<typeof rangesWithin>>();
  const symbols = new Map<ObjectNode, DocumentSymbol>();
  for (const node of mostProminent(document.tree.objects, MOST_SYMBOLS, tierOf)) {
    const root = rootOf(node);
    const { range, selectionRange } = cached(placers, root, () => rangesWithin(document, root))(node);
    const { name, detail } = entryOf(node, document.tree);
    const symbol: DocumentSymbol = { name, detail, kind: kindOf(node.piece), range, selectionRange };
    symbols.set(node, symbol);
    let { parent } = node;
    while (parent && !symbols.has(parent)) parent = parent.parent;
    const holder = parent && symbols.get(parent);
    (holder ? (holder.children ??= []) : roots).push(symbol);
  }
  return roots.sort((a, b) => a.range.start.line - b.range.start.line);
});

function templateSymbol(document: XDocument, declaration: Declaration): DocumentSymbol {
  const { piece, start } = declaration;
  const { name, end } = layoutOf(piece);
  return {
    name: asLabel(name.text),
    detail: 'template',
    kind: SymbolKind.Interface,
    range: rangeOf(document, { start, end: start + end }),
    selectionRange: rangeOf(document, declaredNameSpanOf(declaration)),
  };
}

function flattened(symbols: readonly DocumentSymbol[], uri: string, containerName?: string): SymbolInformation[] {
  return symbols.flatMap(({ name, kind, range, children = [] }) => [
    { name, kind, containerName, location: { uri, range } },
    ...flattened(children, uri, name),
  ]);
}
