import { indexesOf, objectsOf, objectsOfAny, referringTypesIn } from '../format/catalog';
import { numbersOf } from '../format/members';
import { typeSpan } from '../format/piece';
import { shift, type Span } from '../format/span';
import type { ChildNode, ObjectNode, Tree } from '../format/tree';
import { t } from '../l10n';
import { IDENTITY, MATRIX_SIZE } from '../math/matrix';
import { memo } from '../memo';
import { MESH_TYPES } from './mesh/mesh';
import { childrenOf, type Names, namesOf } from './names';
import { type Frame, NO_FRAME } from './scene';

/** References multiply, so that a few lines can ask for more frames than any machine has memory. */
const MOST_FRAMES = 1_000_000;
const MOST_INSTANCES = 4 * MOST_FRAMES;

const INSTANCED_TYPES = ['Frame', ...MESH_TYPES] as const;

interface Contents {
  readonly rest: Float64Array;
  readonly frames: readonly ObjectNode[];
  readonly meshes: readonly ObjectNode[];
}

const NO_CONTENTS: Contents = { rest: IDENTITY, frames: [], meshes: [] };

interface Visit {
  readonly node: ObjectNode;
  readonly index: number;
  readonly children: Iterator<ObjectNode, undefined>;
}

/** The frames of a file with every reference replaced by a copy, and the meshes that they hold. */
export class Hierarchy {
  readonly frames: Frame[] = [];
  /** The frames that hold each mesh. */
  readonly holders = new Map<ObjectNode, number[]>();
  /** The frame at which the hierarchy grew too large and was cut off. */
  cutOffAt: ObjectNode | undefined;
  private readonly lastCopies = new Map<ObjectNode, number>();
  private readonly contents = new Map<ObjectNode, Contents>();
  private readonly names: Names;
  private instances = 0;

  constructor(tree: Tree) {
    this.names = namesOf(tree);
    for (const mesh of objectsOfAny(tree, MESH_TYPES)) this.holders.set(mesh, isFrame(mesh.parent) ? [] : [NO_FRAME]);
    for (const frame of objectsOf(tree, 'Frame')) if (!isFrame(frame.parent)) this.addBranch(frame);
  }

  /** Of several copies, Direct3D moves the last. */
  indexOf(node: ObjectNode | undefined): number {
    return (node && this.lastCopies.get(node)) ?? NO_FRAME;
  }

  private addBranch(root: ObjectNode): void {
    const path: Visit[] = [];
    const onPath = new Set<ObjectNode>();
    for (let next: ObjectNode | undefined = root; !this.cutOffAt; next = path[path.length - 1].children.next().value) {
      if (!next) {
        onPath.delete(path[path.length - 1].node);
        path.pop();
        if (path.length === 0) return;
      } else if (this.frames.length === MOST_FRAMES || this.instances > MOST_INSTANCES) {
        this.cutOffAt = root;
      } else if (!onPath.has(next)) {
        onPath.add(next);
        path.push(this.add(next, path.at(-1)?.index ?? NO_FRAME));
      }
    }
  }

  private add(node: ObjectNode, parent: number): Visit {
    const { rest, frames, meshes } = this.contentsOf(node);
    const index = this.frames.push({ name: node.piece.name, parent, rest }) - 1;
    this.lastCopies.set(node, index);
    for (const mesh of meshes) this.holders.get(mesh)?.push(index);
    this.instances += frames.length + meshes.length;
    return { node, index, children: frames.values() };
  }

  private contentsOf(node: ObjectNode): Contents {
    if (node.children.length === 0) return NO_CONTENTS;
    let contents = this.contents.get(node);
    if (!contents) {
      const held = node.children.map((child) => this.resolve(child, node)).filter((each) => each !== undefined);
      contents = { rest: restOf(node), frames: held.filter(isFrame), meshes: held.filter(isMesh) };
      this.contents.set(node, contents);
    }
    return contents;
  }

  /** A frame and its mesh often share a name. The first wins, unless that is the frame that asks. */
  private resolve(child: ChildNode, holder: ObjectNode): ObjectNode | undefined {
    if (child.kind === 'object') return child;
    const candidates = INSTANCED_TYPES.flatMap((type) => this.names.resolve(child, type) ?? []);
    return candidates.sort((a, b) => a.start - b.start).find((node) => node !== holder);
  }
}

export const hierarchyOf = memo((tree: Tree) => new Hierarchy(tree));

export function frameLimitFault(tree: Tree): (Span & { readonly message: string }) | undefined {
  if (!referringTypesIn(tree).has('Frame') && indexesOf(tree, 'Frame').length <= MOST_FRAMES) return undefined;
  const { cutOffAt, frames } = hierarchyOf(tree);
  if (!cutOffAt) return undefined;
  const message =
    frames.length === MOST_FRAMES
      ? t('With every reference copied, the model passes the limit of a million frames here. The rest is left out.')
      : t(
          'With every reference copied, the model passes the limit of four million copies of frames and meshes here. The rest is left out.',
        );
  return { ...shift(typeSpan(cutOffAt.piece), cutOffAt.start), message };
}

function isFrame(node: ObjectNode | undefined): boolean {
  return node?.piece.standard === 'Frame';
}

export function isMesh(node: ObjectNode): boolean {
  return MESH_TYPES.some((type) => type === node.piece.standard);
}

function restOf(frame: ObjectNode): Float64Array {
  const written = childrenOf(frame, 'FrameTransformMatrix').at(-1);
  const matrix = written && numbersOf(written.piece, 'frameMatrix');
  return matrix?.length === MATRIX_SIZE ? matrix : IDENTITY;
}
