import type { XDocument } from '../../../core/format/document';
import { type ReferencePiece, titleOf } from '../../../core/format/piece';
import type { ObjectNode, ReferenceNode } from '../../../core/format/tree';
import { t } from '../../../core/l10n';
import { namesOf } from '../../../core/scene/names';
import { meantBy } from '../../../core/symbols/uses';
import { lines, plain } from './markdown';

/** What a `{ name }` names. */
export function describeReference(
  document: XDocument,
  reference: ReferenceNode,
  holder: ObjectNode | undefined,
): string {
  const { piece } = reference;
  const named = holder && meantBy(reference, holder, document.tree);
  const isKeys = named?.piece.standard === 'AnimationKey' || named?.piece.standard === 'AnimationOptions';
  if (holder?.piece.standard === 'Animation' && !isKeys) return describeTarget(document, reference, named);
  return named
    ? t('**Reference** to {0}. It stands for that object here.', located(document, named))
    : t('**Reference** to {0}, which was not found in this file.', writtenName(piece));
}

function describeTarget(document: XDocument, reference: ReferenceNode, named: ObjectNode | undefined): string {
  const frames = namesOf(document.tree).candidates('Frame', reference);
  const frame = frames.at(-1);
  if (!frame) {
    return lines(
      t(
        '**Target**: the frame that this Animation moves. No Frame in this file is called {0}.',
        writtenName(reference.piece),
      ),
      named ? t('That name belongs to {0}.', located(document, named)) : t('Upper and lower case must match.'),
    );
  }
  return lines(
    t('**Target**: this Animation moves {0}.', located(document, frame)),
    frame.parent && t('Its keys place that frame in its parent, {0}.', plain(titleOf(frame.parent.piece))),
    frames.length > 1 && t('{0} frames have this name. The last one moves.', frames.length),
    frames[0].start > reference.start && t('Direct3D only finds a frame that is written before the Animation.'),
  );
}

export function located(document: XDocument, { piece, start }: ObjectNode): string {
  const title = [piece.type, piece.name].map(plain).join(' ').trim();
  return t('{0} (line {1})', title, document.lines.positionAt(start).line + 1);
}

function writtenName({ name, guid }: ReferencePiece): string {
  return `"${plain(name || (guid ?? ''))}"`;
}
