// From a thing in the scene to where it is written.
import type { XDocument } from '../format/document';
import { memberOf } from '../format/members';
import { type ObjectPiece, typeSpan } from '../format/piece';
import { shift, type Span } from '../format/span';
import type { ObjectNode } from '../format/tree';
import { sceneOf } from '../scene/build';
import { channelsOf } from '../scene/channels';
import { hierarchyOf } from '../scene/frames';
import { KEY_HEAD, keysOf } from '../scene/keys';
import { cornerCount } from '../scene/mesh/faces';
import type { Channel } from '../scene/scene';
import { channelList } from '../scene/sets';
import { facesOf } from './faces';
import { spanOfValues } from './rows';

export interface Place extends Span {
  /** Such as "faces[12]". */
  readonly row?: string;
}

/** For a copy that a reference has made, the Frame that it is a copy of. */
export function placeOfFrame({ tree }: XDocument, frame: number): Place | undefined {
  const hierarchy = hierarchyOf(tree);
  const wanted = hierarchy.frames.at(frame);
  const isOriginal = (node: ObjectNode): boolean =>
    node.piece.standard === 'Frame' &&
    node.piece.name === wanted?.name &&
    hierarchy.frames.at(hierarchy.indexOf(node))?.rest === wanted.rest;
  const node = tree.objects.find((each) => hierarchy.indexOf(each) === frame) ?? tree.objects.find(isOriginal);
  return node && headingOf(node);
}

export function placeOfSet(document: XDocument, set: number): Place | undefined {
  const node = nodeOf(document, sceneOf(document).sets.at(set)?.piece);
  return node && headingOf(node);
}

export function placeOfFace(document: XDocument, mesh: number, face: number): Place | undefined {
  const node = nodeOf(document, sceneOf(document).meshes.at(mesh)?.mesh.piece);
  if (!node) return undefined;
  const faces = facesOf(node.piece);
  const member = node.piece.standard === 'Mesh' ? 'faces' : 'patches';
  if (face >= faces.count || memberOf(node.piece, member).numbers.length === 0) return headingOf(node);
  // Each face before this one has a count besides its corners.
  const span = spanOfValues(node, member, faces.starts[face] + face, 1 + cornerCount(faces, face));
  return { ...span, row: `${member}[${face}]` };
}

/** None if no AnimationKey has it, as in a compressed set. Of keys with one time, the last is the one played. */
export function placeOfKey({ tree }: XDocument, channel: Channel, tick: number): Place | undefined {
  const node = tree.objects.find(
    ({ piece }) => piece.standard === 'AnimationKey' && channelList(channelsOf(piece)).includes(channel),
  );
  if (!node) return undefined;
  const keys = keysOf(node.piece);
  const key = keys.starts.findLastIndex((_, each) => keys.time(each) === tick);
  if (key < 0) return undefined;
  const span = spanOfValues(node, 'keys', keys.starts[key] - keys.starts[0], KEY_HEAD + keys.size(key));
  return { ...span, row: `keys[${key}]` };
}

function nodeOf({ tree }: XDocument, piece: ObjectPiece | undefined): ObjectNode | undefined {
  return tree.objects.find((node) => node.piece === piece);
}

function headingOf({ piece, start }: ObjectNode): Span {
  return shift(piece.name ? piece.nameSpan : typeSpan(piece), start);
}
