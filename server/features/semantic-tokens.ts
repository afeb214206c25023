import type { SemanticTokens, SemanticTokensDeltaParams, SemanticTokensRangeParams } from 'vscode-languageserver';
import type { XDocument } from '../../core/format/document';
import { spanOf } from '../documents';
import { type Feature, forDocument } from '../feature';
import { viewportsOf } from '../viewports';
import { editsBetween, encodeFile, encodeRange } from './semantic-tokens/encode';
import { LEGEND } from './semantic-tokens/tokens';

interface Answer {
  readonly resultId: string;
  readonly data: Uint32Array;
}

/**
 * An editor that can ask for the lines in view is offered nothing else: given the choice it would ask for the whole
 * file, and take whatever it got for all there is.
 */
export const semanticTokens: Feature = ({ connection, documents, client }) => {
  const requests = connection.languages.semanticTokens;
  if (client.textDocument?.semanticTokens?.requests.range) {
    requests.onRange(
      forDocument(documents, (document, { textDocument, range }: SemanticTokensRangeParams) => {
        viewportsOf(documents).note(textDocument.uri, range);
        return { data: [...encodeRange(document, spanOf(document, range))] };
      }),
    );
    return { semanticTokensProvider: { legend: LEGEND, range: true } };
  }

  // Only one file is typed in at a time, so the latest answer is all that a delta needs.
  let latest: Answer = { resultId: '0', data: new Uint32Array() };
  const answer = (document: XDocument): Answer =>
    (latest = { resultId: String(Number(latest.resultId) + 1), data: encodeFile(document) });
  requests.on(forDocument(documents, (document) => inFull(answer(document))));
  requests.onDelta(
    forDocument(documents, (document, { previousResultId }: SemanticTokensDeltaParams) => {
      const before = latest;
      const after = answer(document);
      if (before.resultId !== previousResultId) return inFull(after);
      return { resultId: after.resultId, edits: editsBetween(before.data, after.data) };
    }),
  );
  return { semanticTokensProvider: { legend: LEGEND, full: { delta: true } } };
};

function inFull({ resultId, data }: Answer): SemanticTokens {
  return { resultId, data: Array.from(data) };
}
