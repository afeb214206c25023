import { objectsOf } from '../../format/catalog';
import type { XDocument } from '../../format/document';
import type { StandardName } from '../../format/standard-templates';
import type { ObjectNode, Tree } from '../../format/tree';
import { t } from '../../l10n';
import { quoted } from '../../wording';
import { type Diagnostic, diagnostic, folded } from '../diagnostic';
import { groupBy, nameSpanOf } from '../objects';
import { referencesTo, skinsByBone } from './uses';

/** Exporters give every mesh the same name, to no harm. These are the objects that are looked up by theirs. */
const LOOKED_UP: readonly StandardName[] = ['Frame', 'AnimationSet', 'Material'];

export function* checkDuplicateNames({ tree }: XDocument): Generator<Diagnostic> {
  for (const type of LOOKED_UP) {
    for (const [name, repeats] of groupBy(repeatsAmong(objectsOf(tree, type)), ({ piece }) => piece.name)) {
      if (type === 'Material' && referencesTo(name, tree).length === 0) continue;
      yield* folded(repeats, nameSpanOf, (_, span) =>
        type === 'Frame' && isMoved(name, tree)
          ? diagnostic(
              'frame-duplicate',
              span,
              t(
                'An earlier Frame is called {0} too, and an animation or skin names it. Rename one of them.',
                quoted(name),
              ),
            )
          : diagnostic(
              'name-duplicate',
              span,
              t('An earlier {0} is called {1} too, so the name finds only one of them.', type, quoted(name)),
            ),
      );
    }
  }
}

function repeatsAmong(nodes: readonly ObjectNode[]): ObjectNode[] {
  const seen = new Set<string>();
  return nodes.filter(({ piece: { name } }) => name !== '' && seen.size === seen.add(name).size);
}

function isMoved(name: string, tree: Tree): boolean {
  const isBone = skinsByBone.first(tree, name) !== undefined;
  return isBone || referencesTo(name, tree).some(({ holder }) => holder.piece.standard === 'Animation');
}
