// The objects that a reference or a SkinWeights can name.
import { CompletionItemKind } from 'vscode-languageserver';
import { firstMeantBy } from '../../../core/checks/names/bindings';
import { referencesIn } from '../../../core/checks/objects';
import { objectsOf } from '../../../core/format/catalog';
import { stringOf } from '../../../core/format/members';
import type { StandardName } from '../../../core/format/standard-templates';
import type { ChildNode, ObjectNode, ReferenceNode, Tree } from '../../../core/format/tree';
import { t } from '../../../core/l10n';
import { childrenOf } from '../../../core/scene/names';
import type { Cursor } from '../../../core/symbols/typing';
import { movedBy } from './animations';
import { recountFor } from './recount';
import { literal } from './snippet';
import type { Suggestion } from './suggestion';

const REFERRED_TO_IN: Partial<Record<StandardName, StandardName>> = {
  Animation: 'Frame',
  MeshMaterialList: 'Material',
  Frame: 'Mesh',
};

/** For the inside of `{ }`. */
export function referenceNames(cursor: Cursor, holder: ObjectNode): Suggestion[] {
  const { tree } = cursor.document;
  const type = holder.piece.standard && REFERRED_TO_IN[holder.piece.standard];
  if (!type) return [];
  const taken = type === 'Frame' && holder.parent ? movedBy(holder.parent, tree) : new Set<string>();
  if (type === 'Frame' && objectsOf(tree, type).length === 0) return namesAmong(otherTargets(holder, tree), taken);
  // Direct3D only looks backwards.
  const earlier = objectsOf(tree, type).filter(({ start }) => start < cursor.span.start);
  const recount = recountFor(holder, type, cursor);
  return namesAmong(earlier, taken).map((name) => ({ ...name, recount }));
}

/** Whole references, among the objects that a holder can take. */
export function references(cursor: Cursor, holder: ObjectNode): Suggestion[] {
  const { standard } = holder.piece;
  const lacksTarget = standard === 'Animation' && holder.children.every(({ kind }) => kind !== 'reference');
  if (!lacksTarget && standard !== 'MeshMaterialList') return [];
  return referenceNames(cursor, holder).map((name) => ({
    ...name,
    label: `{ ${name.label} }`,
    filterText: name.label,
    snippet: `{ ${name.snippet} }`,
  }));
}

/** For the inside of the string of a SkinWeights. */
export function boneNames({ document }: Cursor, skin: ObjectNode): Suggestion[] {
  const others = skin.parent ? childrenOf(skin.parent, 'SkinWeights').filter((each) => each !== skin) : [];
  const taken = new Set(others.map(({ piece }) => stringOf(piece, 'transformNodeName')));
  return namesAmong(objectsOf(document.tree, 'Frame'), taken).map((name) => ({
    ...name,
    snippet: literal(name.label.replaceAll('\\', '\\\\')),
  }));
}

/** All that a file of animations alone knows of the frames, which are kept in another. */
function otherTargets(animation: ObjectNode, tree: Tree): ReferenceNode[] {
  return objectsOf(tree, 'Animation')
    .flatMap((other) => (other === animation ? [] : referencesIn(other)))
    .filter((reference) => !firstMeantBy(reference, tree));
}

/** Each name once, and those that are `taken` last. */
function namesAmong(nodes: readonly ChildNode[], taken: ReadonlySet<string>): Suggestion[] {
  const byName = new Map(nodes.map((node) => [node.piece.name, node]));
  byName.delete('');
  return [...byName]
    .sort(([a], [b]) => Number(taken.has(a)) - Number(taken.has(b)))
    .map(([name, node]) => ({
      label: name,
      kind: CompletionItemKind.Reference,
      snippet: literal(name),
      detail: node.kind === 'object' ? detailOf(node) : undefined,
    }));
}

function detailOf({ piece, parent }: ObjectNode): string {
  return parent?.piece.name ? t('{0} in {1}', piece.type, parent.piece.name) : piece.type;
}
