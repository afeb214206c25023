import type { Entry } from '../../core/animation/library';
import type { XDocument } from '../../core/format/document';
import { objectPathAt } from '../../core/format/object-path';
import { t } from '../../core/l10n';
import { cornersOf, faceWith } from '../../core/pointing/faces';
import { type Place, placeOfFace, placeOfFrame, placeOfKey, placeOfSet } from '../../core/pointing/places';
import type { Channel, Mesh } from '../../core/scene/scene';
import type { Session } from '../session';

/** Takes the editor to the text of what is clicked. */
export class Revealer {
  constructor(private readonly session: Session) {}

  frame(frame: number): void {
    const part = this.session.files.parts.findLast(({ firstFrame }) => firstFrame <= frame);
    if (part) this.reveal(part.file, (document) => placeOfFrame(document, frame - part.firstFrame));
  }

  /** Also marks the face. @param triangle The vertices of one of its triangles, as the file counts them. */
  face(mesh: Mesh, triangle: readonly number[]): void {
    const { scene, files, choices } = this.session;
    const index = scene?.meshes.findIndex((placed) => placed.mesh === mesh) ?? -1;
    const part = files.parts.findLast(({ firstMesh }) => firstMesh <= index);
    const face = faceWith(mesh.piece, triangle);
    if (!part || face === undefined) return;
    choices.setMark({ outline: { mesh, vertices: cornersOf(mesh.piece, face) } });
    this.reveal(part.file, (document) => placeOfFace(document, index - part.firstMesh, face));
  }

  key(entry: Entry, channel: Channel, tick: number): void {
    this.session.choices.setMark({ showsFrame: true });
    const file = entry.link?.file;
    const set = this.session.player.entriesIn(file).findIndex((each) => each.set === entry.set);
    this.reveal(file, (document) => placeOfKey(document, channel, tick) ?? placeOfSet(document, set));
  }

  /** One of the previewed file's own. */
  set(index: number): void {
    this.reveal(undefined, (document) => placeOfSet(document, index));
  }

  private reveal(file: string | undefined, find: (document: XDocument) => Place | undefined): void {
    const { session } = this;
    const document = session.files.modelOf(file)?.document;
    const place = document && find(document);
    if (!place) return;
    session.follower.forget();
    if (document.isBinary) {
      const path = [objectPathAt(document, place.start), place.row ?? []].flat().join(' > ');
      session.remark = { severity: 'info', text: t('This is {0}. A binary file has no line to show.', path) };
      return;
    }
    session.remark = undefined;
    const [start, end] = [place.start, place.end].map((offset) => document.lines.positionAt(offset));
    session.post({ type: 'point', file, start, end });
  }
}
