import { LSPErrorCodes, ResponseError, type SymbolInformation } from 'vscode-languageserver';
import type { Feature } from '../feature';
import { ClosedModels } from './workspace-symbols/closed-models';
import { type Landmark, landmarksOf } from './workspace-symbols/landmarks';

const MOST_RESULTS = 1000;

export const workspaceSymbols: Feature = ({ connection, documents, workspace }) => {
  const closedModels = new ClosedModels(workspace);
  connection.onWorkspaceSymbol(async ({ query }, token) => {
    const closed = await closedModels.landmarksByUri(documents.uris, token);
    if (token.isCancellationRequested) return new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled');
    const open = [...documents.uris].flatMap((uri) => {
      const document = documents.get(uri)?.document;
      return document ? [[uri, landmarksOf(document)] as const] : [];
    });
    return search([...open, ...closed], query);
  });
  return { workspaceSymbolProvider: true };
};

/** The best matches come first, so that they are never the ones left out. */
function search(files: readonly (readonly [uri: string, readonly Landmark[]])[], query: string): SymbolInformation[] {
  const wanted = query.toLowerCase().replace(/\s/g, '');
  const byRank: SymbolInformation[][] = [[], [], [], []];
  for (const [uri, landmarks] of files) {
    for (const { name, kind, containerName, range } of landmarks) {
      const rank = rankOf(name.toLowerCase(), wanted);
      if (rank === undefined || byRank[rank].length === MOST_RESULTS) continue;
      byRank[rank].push({ name, kind, containerName, location: { uri, range } });
    }
  }
  return byRank.flat().slice(0, MOST_RESULTS);
}

/** The whole name, its start, a part of it, or some of its letters in their order. */
function rankOf(name: string, wanted: string): number | undefined {
  if (name.startsWith(wanted)) return name === wanted ? 0 : 1;
  if (name.includes(wanted)) return 2;
  let from = 0;
  for (const letter of wanted) {
    from = name.indexOf(letter, from) + 1;
    if (from === 0) return undefined;
  }
  return 3;
}
