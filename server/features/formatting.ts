import {
  type DocumentFormattingParams,
  LSPErrorCodes,
  type Range,
  ResponseError,
  type TextEdit,
} from 'vscode-languageserver';
import type { XDocument } from '../../core/format/document';
import { asOne, format } from '../../core/formatting/format';
import { t } from '../../core/l10n';
import { sentences } from '../../core/wording';
import { rangeOf, spanOf } from '../documents';
import { type Feature, forDocument } from '../feature';

/** Small edits leave cursors and bookmarks in place, but an editor takes minutes over a million of them. */
const MOST_SEPARATE_EDITS = 1000;

export const formatting: Feature = ({ connection, documents }) => {
  connection.onDocumentFormatting(forDocument(documents, formatted));
  connection.onDocumentRangeFormatting(forDocument(documents, formatted));
  return { documentFormattingProvider: true, documentRangeFormattingProvider: true };
};

function formatted(document: XDocument, { options, range }: DocumentFormattingParams & { range?: Range }): TextEdit[] {
  const indentation = options.insertSpaces ? ' '.repeat(options.tabSize) : '\t';
  const result = format(document, { indentation, span: range && spanOf(document, range) });
  if ('refusal' in result)
    throw new ResponseError(LSPErrorCodes.RequestFailed, sentences(t('The file was not formatted.'), result.refusal));
  const edits = result.edits.length > MOST_SEPARATE_EDITS ? [asOne(document, result.edits)] : result.edits;
  return edits.map((edit) => ({ range: rangeOf(document, edit), newText: edit.text }));
}
