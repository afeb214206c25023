// What the indices in a mesh and in its parts point at.
import { memberOf, numberOf } from '../format/members';
import type { ObjectPiece } from '../format/piece';
import type { StandardName } from '../format/standard-templates';
import type { ChildNode, ObjectNode, Tree } from '../format/tree';
import { pathTo } from '../format/values/path';
import { isMesh } from '../scene/frames';
import { isIndex } from '../scene/mesh/arrays';
import { namesOf } from '../scene/names';
import { holdersOf } from './uses';
import type { ValueRange } from './value-ranges';

export type Indexed =
  | ({ readonly kind: 'vertex' | 'normal'; readonly node: ObjectNode } & ValueRange)
  /** The reference itself where it leads nowhere. */
  | { readonly kind: 'material'; readonly node: ChildNode };

/** The array that holds the indices and, if its elements hold more than an index, the place of that among their members. */
const INDICES: Partial<Record<StandardName, readonly [kind: Indexed['kind'], array: string, member?: number]>> = {
  Mesh: ['vertex', 'faces', 1],
  PatchMesh: ['vertex', 'patches', 1],
  PatchMesh9: ['vertex', 'patches', 1],
  MeshNormals: ['normal', 'faceNormals', 1],
  MeshVertexColors: ['vertex', 'vertexColors', 0],
  SkinWeights: ['vertex', 'vertexIndices'],
  VertexDuplicationIndices: ['vertex', 'indices'],
  MeshMaterialList: ['material', 'faceIndexes'],
};

/** What the value at `index` of an object points at, if it is an index and is in range. */
export function indexedBy(node: ObjectNode, index: number, tree: Tree): Indexed | undefined {
  const { piece } = node;
  const entry = piece.standard && INDICES[piece.standard];
  if (!entry || !isIndexIn(piece, entry[1], entry[2], index)) return undefined;
  const value = piece.values.numbers[index];
  if (entry[0] === 'material') return materialAt(node, value, tree);
  if (entry[0] === 'normal') return rowAt('normal', node, value);
  const mesh = isMesh(node) ? node : holdersOf(node, tree).find(isMesh);
  return mesh && rowAt('vertex', mesh, value);
}

function isIndexIn(piece: ObjectPiece, array: string, member: number | undefined, index: number): boolean {
  const { start, numbers } = memberOf(piece, array);
  if (!piece.template || index < start || index >= start + numbers.length) return false;
  if (member === undefined) return true;
  const step = pathTo(piece.template, piece.values, index).at(1);
  return step?.owner.members.indexOf(step.member) === member;
}

function rowAt(kind: 'vertex' | 'normal', node: ObjectNode, row: number): Indexed | undefined {
  const [counter, array] = kind === 'vertex' ? ['nVertices', 'vertices'] : ['nNormals', 'normals'];
  const count = numberOf(node.piece, counter) ?? 0;
  const { start, numbers } = memberOf(node.piece, array);
  const size = numbers.length / count;
  if (!isIndex(row, count) || !Number.isInteger(size) || size === 0) return undefined;
  return { kind, node, first: start + row * size, last: start + (row + 1) * size - 1 };
}

function materialAt({ children }: ObjectNode, index: number, tree: Tree): Indexed | undefined {
  // As in the scene, a reference that leads nowhere keeps its place.
  const materials = children.flatMap(
    (child): ChildNode | ChildNode[] =>
      namesOf(tree).resolve(child, 'Material') ?? (child.kind === 'reference' ? child : []),
  );
  return isIndex(index, materials.length) ? { kind: 'material', node: materials[index] } : undefined;
}
