import { standardOf } from '../../../core/format/identity';
import { type Member, type Template, ValueKind } from '../../../core/format/template';
import type { PathStep } from '../../../core/format/values/path';
import { memo } from '../../../core/memo';
import { standardMemberName } from '../hover/template';

export type Role = 'count' | 'time' | 'keyType' | 'string' | 'number';

/** What a template cannot say of its own members. The counts here count objects. */
const KNOWN_ROLES: Partial<Record<string, Role>> = {
  'TimedFloatKeys.time': 'time',
  'AnimationKey.keyType': 'keyType',
  'MeshMaterialList.nMaterials': 'count',
  'XSkinMeshHeader.nBones': 'count',
};

const rolesIn = memo((owner: Template): Map<Member, Role> => {
  const counts = new Set(owner.members.flatMap(({ countedBy }) => countedBy));
  const standard = standardOf(owner);
  return new Map(
    owner.members.map((member, index) => {
      const known = standard && KNOWN_ROLES[`${standard}.${standardMemberName(owner, member)}`];
      const plain = member.type.slots?.[0] === ValueKind.String ? 'string' : 'number';
      return [member, known ?? (counts.has(index) ? 'count' : plain)];
    }),
  );
});

/** What the value at the end of a path is for. */
export function roleOf(path: readonly PathStep[]): Role | undefined {
  const last = path.at(-1);
  return last && rolesIn(last.owner).get(last.member);
}
