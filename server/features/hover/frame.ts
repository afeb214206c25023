import type { XDocument } from '../../../core/format/document';
import { memberOf, numberOf } from '../../../core/format/members';
import { titleOf } from '../../../core/format/piece';
import type { ObjectNode } from '../../../core/format/tree';
import { writtenNumbers } from '../../../core/format/written-values';
import { t, tn } from '../../../core/l10n';
import { MATRIX_SIZE, multiply } from '../../../core/math/matrix';
import { hierarchyOf } from '../../../core/scene/frames';
import { childrenOf } from '../../../core/scene/names';
import { NO_FRAME } from '../../../core/scene/scene';
import { setsOf } from '../../../core/scene/sets';
import { holdersOf, usesOf } from '../../../core/symbols/uses';
import { lines, listed, paragraphs, plain, tuple } from './markdown';
import { describeEffect } from './matrix';
import { located } from './reference';
import { introduce } from './template';

const TRANSLATION_ROW = 12;

/** Where a frame is in the hierarchy and in space, and what uses it. */
export function describeFrame(document: XDocument, frame: ObjectNode): string {
  const parent = frame.parent?.piece.standard === 'Frame' ? frame.parent : undefined;
  const children = childrenOf(frame, 'Frame');
  return paragraphs(
    introduce(frame.piece),
    lines(
      parent ? t('Parent: {0}', located(document, parent)) : t('It has no parent.'),
      children.length > 0 &&
        t(
          'Children: {0}',
          listed(children, ({ piece }) => nameOf(piece)),
        ),
      describeSets(document, frame),
      describeSkins(document, frame),
    ),
    lines(describeRest(frame), parent && describePosition(document, frame)),
  );
}

function describeRest(frame: ObjectNode): string {
  const written = childrenOf(frame, 'FrameTransformMatrix').at(-1)?.piece;
  const member = written && memberOf(written, 'frameMatrix');
  if (!written) return t('It has no FrameTransformMatrix, so it stays where its parent is.');
  if (member?.numbers.length !== MATRIX_SIZE) return t('Its FrameTransformMatrix cannot be read.');
  const matrix = writtenNumbers(written, member.start, MATRIX_SIZE);
  return matrix.some(Number.isNaN) ? t('Its FrameTransformMatrix cannot be read.') : describeEffect(matrix);
}

function describePosition({ tree }: XDocument, frame: ObjectNode): string | undefined {
  const hierarchy = hierarchyOf(tree);
  const index = hierarchy.indexOf(frame);
  if (index === NO_FRAME) return undefined;
  const { frames } = hierarchy;
  const world = frames[index].rest.slice();
  for (let at = frames[index].parent; at !== NO_FRAME; at = frames[at].parent)
    multiply(world, 0, frames[at].rest, 0, world, 0);
  return t('Position in the model, at rest: {0}', tuple(world.subarray(TRANSLATION_ROW, TRANSLATION_ROW + 3)));
}

function describeSets({ tree }: XDocument, frame: ObjectNode): string {
  const index = hierarchyOf(tree).indexOf(frame);
  const sets = setsOf(tree).filter(({ tracks }) => index !== NO_FRAME && tracks.some((track) => track.frame === index));
  if (sets.length === 0) return t('No set moves it.');
  return tn(sets.length, 'Moved by {0} set: {1}', 'Moved by {0} sets: {1}', listed(sets, nameOf));
}

function describeSkins(document: XDocument, frame: ObjectNode): string {
  const skins = usesOf(frame, document.tree).filter(({ form }) => form === 'bone');
  if (skins.length === 0) return t('No skin uses it.');
  const meshes = listed(skins, ({ holder }) => {
    const mesh = holdersOf(holder, document.tree).at(0) ?? holder;
    const count = numberOf(holder.piece, 'nWeights') ?? 0;
    return tn(
      count,
      '{0} vertex of {1}',
      '{0} vertices of {1}',
      mesh.piece.name ? plain(titleOf(mesh.piece)) : located(document, mesh),
    );
  });
  return tn(skins.length, 'Bone in {0} skin: {1}', 'Bone in {0} skins: {1}', meshes);
}

function nameOf({ name }: { readonly name: string }): string {
  return plain(name || t('(no name)'));
}
