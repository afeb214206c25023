import { sliceable } from '../../../core/format/text/excerpts';
import { ValueLayout } from '../../../core/format/text/value-layout';

/** Where blocks meet depends on the edits, so the places of the values stand in for them. */
export function withPlaces(piece) {
  if (!piece.writing?.giant) return piece;
  const { blocks, numbers, kinds } = piece.writing.giant;
  const layout = new ValueLayout(sliceable(piece), piece.valuesStart, blocks);
  const places = Array.from({ length: layout.length }, (_, index) => layout.span(index).start).join();
  return { ...piece, writing: { ...piece.writing, giant: { numbers: numbers.all, kinds, places } } };
}
