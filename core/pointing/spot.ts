// From a place in the text to what it is in the scene.
import type { XDocument } from '../format/document';
import { numbersOf, stringOf } from '../format/members';
import type { ObjectNode } from '../format/tree';
import { placesOf } from '../format/written-values';
import { sceneOf } from '../scene/build';
import { channelsOf } from '../scene/channels';
import { frameNamed } from '../scene/frame-names';
import { hierarchyOf } from '../scene/frames';
import { keysOf } from '../scene/keys';
import { materialOf } from '../scene/mesh/materials';
import { MESH_TYPES } from '../scene/mesh/mesh';
import { namesOf } from '../scene/names';
import type { Scene } from '../scene/scene';
import { channelList } from '../scene/sets';
import { pastIndentation, within } from '../symbols/surroundings';
import { meantBy } from '../symbols/uses';
import { cornersOf } from './faces';
import { type Row, rowAt } from './rows';

/** What a place in the text is about. All numbers but the tick are indexes into the document's scene. */
export interface Spot {
  /** The name is for a frame that is in another file. */
  readonly frame?: { readonly index: number; readonly name: string };
  readonly key?: { readonly set: number; readonly tick: number };
  /** Whether it is about the weights of the frame. */
  readonly isSkin?: boolean;
  /** One vertex, or the corners of a face. */
  readonly outline?: { readonly mesh: number; readonly vertices: readonly number[] };
  /** Each use of one material. */
  readonly materials?: readonly { readonly mesh: number; readonly material: number }[];
}

/** The arrays that have a row for each vertex, and for each face. */
const BY_VERTEX = new Set(['vertices', 'textureCoords']);
const BY_FACE = new Set(['faces', 'patches', 'faceNormals', 'faceIndexes']);

export function spotAt(document: XDocument, cursor: number, scene = sceneOf(document)): Spot {
  const { tree, pieces, starts } = document;
  const offset = pastIndentation(document, cursor);
  const index = document.pieceIndexAt(offset);
  const owner = tree.ownerOf(index);
  // A piece runs on over the lines after it, but those after a closing brace are outside its object.
  const isPastEnd = owner?.last === index && /^\}.*[\r\n]/.test(document.slice({ start: starts[index], end: offset }));
  const node = isPastEnd ? owner.parent : owner;
  if (!node) return {};
  const reference = node.children.find(({ piece }) => piece === pieces[index]);
  const meant = reference?.kind === 'reference' ? meantBy(reference, node, tree) : undefined;
  const material = within(meant, 'Material') ?? within(node, 'Material');
  const isOnOwnText = node.piece === pieces[index];
  // Whoever is at a material's colours wants to see them unmarked.
  if (material === node && isOnOwnText && placesOf(node.piece).indexBefore(offset - node.start) >= 0) return {};
  if (material) return { materials: usesOf(material, scene) };

  const row = isOnOwnText ? rowAt(node.piece, offset - node.start) : undefined;
  const animation = within(node, 'Animation');
  if (animation) return animationSpot(document, scene, animation, node, row);
  const mesh = within(node, ...MESH_TYPES);
  if (mesh) return meshSpot(scene, mesh, node, row);
  const frame = node.piece.standard === 'FrameTransformMatrix' ? node.parent : node;
  if (frame?.piece.standard !== 'Frame') return {};
  return { frame: { index: hierarchyOf(tree).indexOf(frame), name: frame.piece.name } };
}

function usesOf(node: ObjectNode, { meshes }: Scene): Spot['materials'] {
  const wanted = materialOf(node);
  return meshes.flatMap(({ mesh: { materials } }, mesh) =>
    materials.flatMap((each, material) => (each === wanted ? [{ mesh, material }] : [])),
  );
}

function animationSpot(
  document: XDocument,
  { sets }: Scene,
  animation: ObjectNode,
  { piece }: ObjectNode,
  row: Row | undefined,
): Spot {
  const lists = namesOf(document.tree).partsOf(animation, 'AnimationKey');
  const channels = lists.flatMap((list) => channelList(channelsOf(list.piece)));
  for (const [set, { tracks }] of sets.entries()) {
    const track = tracks.find((each) => channelList(each.channels).some((channel) => channels.includes(channel)));
    if (!track) continue;
    const frame = { index: track.frame, name: track.target };
    const isKey = piece.standard === 'AnimationKey' && row !== undefined && row.index < keysOf(piece).length;
    return isKey ? { frame, key: { set, tick: keysOf(piece).time(row.index) } } : { frame };
  }
  return {};
}

function meshSpot(scene: Scene, { piece: meshPiece }: ObjectNode, { piece }: ObjectNode, row: Row | undefined): Spot {
  const mesh = scene.meshes.findIndex((placed) => placed.mesh.piece === meshPiece);
  if (piece.standard === 'SkinWeights') {
    const name = stringOf(piece, 'transformNodeName');
    const vertex = row && numbersOf(piece, 'vertexIndices').at(row.index);
    const outline = vertex === undefined ? undefined : { mesh, vertices: [vertex] };
    return { frame: { index: frameNamed(scene, name), name }, isSkin: true, outline };
  }
  if (row && BY_VERTEX.has(row.member)) return { outline: { mesh, vertices: [row.index] } };
  if (row && BY_FACE.has(row.member)) return { outline: { mesh, vertices: cornersOf(meshPiece, row.index) } };
  return {};
}
