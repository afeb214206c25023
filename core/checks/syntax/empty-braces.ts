// An editor pairs up a { that is typed by mistake, and the pair reads as a reference to nothing.
import { indexesOf } from '../../format/catalog';
import type { XDocument } from '../../format/document';
import { t } from '../../l10n';
import { assimpDerailment, isReadByAssimp } from '../assimp';
import { affecting, type Diagnostic, diagnostic, replacement } from '../diagnostic';
import { REFUSES } from '../effects';
import { emptyPairLengthOf } from '../objects';
import { isNestingSure } from './structure';

export function* checkEmptyBraces(document: XDocument): Generator<Diagnostic> {
  if (!isNestingSure(document)) return;
  const { pieces, starts, tree } = document;
  for (const index of indexesOf(tree, 'references')) {
    const length = emptyPairLengthOf(pieces[index]);
    const holder = length > 0 && tree.holdingPieceOf(index);
    // In an Animation, it is a target that is missing.
    if (!holder || holder.standard === 'Animation' || !isReadByAssimp(holder)) continue;
    const span = { start: starts[index], end: starts[index] + length };
    const fix = replacement(t('Remove this {0}', '{ }'), span, '');
    const found = diagnostic('reference-unsupported', span, t('These braces hold nothing. Remove them.'), [fix]);
    const isLast = pieces[index + 1].kind === 'close';
    yield affecting(found, { assimp: holder.standard === 'MeshMaterialList' ? REFUSES : assimpDerailment(!isLast) });
  }
}
