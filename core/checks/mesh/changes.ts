import type { ValueChange } from '../../format/keeper';
import { extentOfMember } from '../../format/members';
import type { StandardName } from '../../format/standard-templates';
import { haveSameSkeleton } from '../../format/skeleton';
import { isBroken } from '../piece-rules';
import { isIntact } from '../subject';

/** The lists of which only the length is held against other objects. Each follows its count. */
const POINTS: Partial<Record<StandardName, string>> = {
  Mesh: 'vertices',
  MeshNormals: 'normals',
  MeshTextureCoords: 'textureCoords',
};

/** Whether a change can alter how a mesh and its parts go together. */
export function bearsOnMeshes(change: ValueChange): boolean {
  const { standard } = change.after;
  if (standard === 'AnimationKey' || standard === 'FrameTransformMatrix') return false;
  const points = standard && POINTS[standard];
  return !points || !movesOnly(points, change);
}

function movesOnly(member: string, { before, after }: ValueChange): boolean {
  if (![before, after].every((piece) => isIntact(piece) && !isBroken(piece))) return false;
  if (haveSameSkeleton(before, after)) return true;
  const { start, end } = extentOfMember(after, member);
  const [old, now] = [before.values.numbers, after.values.numbers];
  return start === 1 && old[0] === now[0] && endAlike(old, now, end);
}

/** `areEqual` has seen all sorts of lists, and takes three times as long over the faces of a giant mesh. */
function endAlike(old: Float64Array, now: Float64Array, from: number): boolean {
  if (old.length !== now.length) return false;
  for (let at = from; at < old.length; at++) if (old[at] !== now[at]) return false;
  return true;
}
