import type { XDocument } from '../../../core/format/document';
import { type ReferencePiece, titleOf } from '../../../core/format/piece';
import type { ObjectNode, ReferenceNode } from '../../../core/format/tree';
import { t } from '../../../core/l10n';
import { namesOf } from '../../../core/scene/names';
import { lines, plain } from './markdown';

/** What a `{ name }` names. */
export function describeReference(document: XDocument, piece: ReferencePiece): string {
  const holder = document.tree.objects.find(({ children }) => children.some((child) => child.piece === piece));
  const start = document.starts[document.pieces.indexOf(piece)];
  const reference: ReferenceNode = { kind: 'reference', piece, start };
  if (holder?.piece.standard === 'Animation') return describeTarget(document, reference);
  const named =
    holder?.piece.standard === 'MeshMaterialList'
      ? namesOf(document.tree).resolve(reference, 'Material')
      : objectNamedBy(document, piece);
  return named
    ? t('**Reference** to {0}. It stands for that object here.', located(document, named))
    : t('**Reference** to {0}, which was not found in this file.', writtenName(piece));
}

function describeTarget(document: XDocument, reference: ReferenceNode): string {
  const frames = namesOf(document.tree).candidates('Frame', reference);
  const frame = frames.at(-1);
  if (!frame) {
    const other = objectNamedBy(document, reference.piece);
    return lines(
      t(
        '**Target**: the frame that this Animation moves. No Frame in this file is called {0}.',
        writtenName(reference.piece),
      ),
      other ? t('That name belongs to {0}.', located(document, other)) : t('Upper and lower case must match.'),
    );
  }
  return lines(
    t('**Target**: this Animation moves {0}.', located(document, frame)),
    frame.parent && t('Its keys place that frame in its parent, {0}.', plain(titleOf(frame.parent.piece))),
    frames.length > 1 && t('{0} frames have this name. The last one moves.', frames.length),
    frames[0].start > reference.start && t('Direct3D only finds a frame that is written before the Animation.'),
  );
}

function objectNamedBy({ tree }: XDocument, { name, guid }: ReferencePiece): ObjectNode | undefined {
  const byGuid = guid === undefined ? undefined : tree.objects.find(({ piece }) => piece.guid === guid);
  return byGuid ?? tree.objects.find(({ piece }) => name !== '' && piece.name === name);
}

function located(document: XDocument, { piece, start }: ObjectNode): string {
  const title = [piece.type, piece.name].map(plain).join(' ').trim();
  return t('{0} (line {1})', title, document.lines.positionAt(start).line + 1);
}

function writtenName({ name, guid }: ReferencePiece): string {
  return `"${plain(name || (guid ?? ''))}"`;
}
