import { indexesOf } from '../../format/catalog';
import { lookup } from '../../format/lookup';
import { memberOf, stringOf } from '../../format/members';
import type { ObjectPiece } from '../../format/piece';
import { shift, type Span } from '../../format/span';
import type { ObjectNode, ReferenceNode, Tree } from '../../format/tree';
import { memo } from '../../memo';
import { isReference } from '../objects';
import { isIntact, Subject } from '../subject';

export interface Reference {
  readonly node: ReferenceNode;
  readonly holder: ObjectNode;
}

/** In file order. */
export const referencesOf = memo((tree: Tree): readonly Reference[] =>
  referencesAt(indexesOf(tree, 'references'), tree),
);

/** Without those at the top level, and those that are empty. */
export function referencesAt(indexes: readonly number[], tree: Tree): Reference[] {
  const references: Reference[] = [];
  for (const index of indexes) {
    const node = tree.referenceAt(index);
    const holder = tree.holderOf(index);
    if (holder && isReference(node)) references.push({ node, holder });
  }
  return references;
}

export const referencesByName = lookup('references', ({ name }) => name);
export const skinsByBone = lookup('SkinWeights', (piece) => stringOf(piece, 'transformNodeName'));

export function referencesTo(name: string, tree: Tree): Reference[] {
  return referencesAt(referencesByName.all(tree, name), tree);
}

/** Where skins name a bone. */
export function boneSpansOf(name: string, tree: Tree): Span[] {
  return skinsByBone.all(tree, name).flatMap((index) => boneSpanOf(tree.objectAt(index)) ?? []);
}

/** Inside the quotes. None if the name is not written as it should be, which is reported as that. */
export function boneSpanOf({ piece, start }: ObjectNode): Span | undefined {
  const span = localBoneSpanOf(piece);
  return span && shift(span, start);
}

const localBoneSpanOf = memo((piece: ObjectPiece): Span | undefined => {
  const subject = new Subject(piece);
  const { start } = memberOf(piece, 'transformNodeName');
  if (!isIntact(piece) || subject.mistypes.some(({ index }) => index === start)) return undefined;
  const span = subject.places.span(start);
  return piece.text[span.start] === '"' ? { start: span.start + 1, end: span.end - 1 } : span;
});
