import { standardOf } from './identity';
import { standardTemplates } from './standard-templates';
import type { Member, Template } from './template';
import * as ValueKind from './value-kind';
import type { PathStep } from './values/path';
import { memo } from '../memo';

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

/** A file may rename the members of a standard template. If it keeps their types, they are known by position. */
export function standardMemberName(owner: Template, member: Member): string | undefined {
  const standard = standardTemplates.find(owner.name)?.members ?? [];
  const namesake = standard.find(({ name }) => name.toLowerCase() === member.name.toLowerCase());
  if (namesake) return namesake.name;
  const isAlike =
    standard.length === owner.members.length &&
    standard.every(({ type, isArray }, i) => {
      return (
        isArray === owner.members[i].isArray && type.name.toLowerCase() === owner.members[i].type.name.toLowerCase()
      );
    });
  return isAlike ? standard[owner.members.indexOf(member)].name : undefined;
}
