import type { Color, ColorInformation, ColorPresentation, ColorPresentationParams } from 'vscode-languageserver';
import { colorsIn, type ColorValues, holdsColors, respelledChannels } from '../../core/format/colors';
import type { XDocument } from '../../core/format/document';
import type { ObjectPiece } from '../../core/format/piece';
import { editText, shift, type Span } from '../../core/format/span';
import { indexUpTo, numberText, placesOf } from '../../core/format/written-values';
import { clamp } from '../../core/math/clamp';
import { memo } from '../../core/memo';
import { rangeOf, spanOf } from '../documents';
import { type Feature, forDocument } from '../feature';

/** Editors ask for the colours of the whole file after each change, and a mesh can have one for each vertex. */
const MOST_SWATCHES = 5_000;
const MOST_VALUES_OF_OBJECT = 5 * MOST_SWATCHES + 1;

interface Swatch {
  readonly span: Span;
  readonly color: Color;
}

export const colors: Feature = ({ connection, documents }) => {
  // These two may not be answered with `null`.
  const [find, present] = [forDocument(documents, colorsOf), forDocument(documents, presentationsOf)];
  connection.onDocumentColor(async (params) => (await find(params)) ?? []);
  connection.onColorPresentation(async (params) => (await present(params)) ?? []);
  return { colorProvider: true };
};

/** Editors show only the first few hundred, so materials come before the colours of vertices. */
function colorsOf(document: XDocument): ColorInformation[] {
  const holders = document.tree.objects.filter(({ piece }) => piece.template && holdsColors(piece.template));
  holders.sort((a, b) => a.piece.values.length - b.piece.values.length);
  const found: ColorInformation[] = [];
  for (const { piece, start } of holders) {
    if (found.length === MOST_SWATCHES) break;
    for (const { span, color } of swatchesOf(piece).slice(0, MOST_SWATCHES - found.length)) {
      found.push({ range: rangeOf(document, shift(span, start)), color });
    }
  }
  return found;
}

const swatchesOf = memo((piece: ObjectPiece): Swatch[] =>
  colorsIn(piece, 0, MOST_VALUES_OF_OBJECT).flatMap((values) => {
    const channels = writtenChannels(piece, values)?.map((text) => clamp(Number(text), 0, 1));
    if (!channels) return [];
    const [red, green, blue, alpha = 1] = channels;
    const span = placesOf(piece).span(values.start, values.start + values.size - 1);
    return { span, color: { red, green, blue, alpha } };
  }),
);

/** None if one is missing, or is no number. */
function writtenChannels(piece: ObjectPiece, { start, size }: ColorValues): string[] | undefined {
  const texts = Array.from({ length: size }, (_, channel) => numberText(piece, start + channel));
  return texts.every((text) => text !== undefined) ? texts : undefined;
}

/** Only the numbers change. The separators, spaces and comments between them stay. */
function presentationsOf(document: XDocument, { range, color }: ColorPresentationParams): ColorPresentation[] {
  const offset = spanOf(document, range).start;
  const at = document.pieceIndexAt(offset);
  const [piece, start] = [document.pieces[at], document.starts[at]];
  if (piece.kind !== 'object') return [];
  const first = indexUpTo(piece, offset - start);
  const values = colorsIn(piece, first, first + 1).at(0);
  const written = values && writtenChannels(piece, values);
  if (!written) return [];

  const places = placesOf(piece);
  const whole = places.span(first, first + written.length - 1);
  const texts = respelledChannels(written, [color.red, color.green, color.blue, color.alpha]);
  const edits = texts.map((text, channel) => ({ ...shift(places.span(first + channel), -whole.start), text }));
  const textEdit = { range: rangeOf(document, shift(whole, start)), newText: editText(places.text(whole), edits) };
  return [{ label: texts.join('; '), textEdit }];
}
