import { t } from '../l10n';
import { quoted } from '../wording';
import { createTemplate, type Member, type Template, type TemplateScope } from './template';
import * as ValueKind from './value-kind';

/** A member as a file declares it, with its type and dimensions still names. */
export interface MemberDeclaration {
  readonly type: string;
  readonly name: string;
  readonly dimensions: readonly string[];
}

export type Declared = { readonly template: Template } | { readonly problem: string; readonly member: number };

/** Values are read by recursion over member types, which this bounds. */
const DEEPEST_TEMPLATE = 32;
/** Members can be empty, so without a bound the work for one value could grow with the file. */
const MOST_MEMBERS = 256;

/** Binds a declaration to the types in scope now; a later redeclaration of one of them does not change it. */
export function declare(
  name: string,
  declarations: readonly MemberDeclaration[],
  scope: TemplateScope,
  guid?: string,
): Declared {
  const members: Member[] = [];
  const counts = new Map<string, number>();
  for (const [index, declaration] of declarations.entries()) {
    if (index === MOST_MEMBERS)
      return { problem: t('A template may have at most {0} members.', MOST_MEMBERS), member: index };
    const member = bind(declaration, counts, scope);
    if (typeof member === 'string') return { problem: member, member: index };
    members.push(member);
    const isCount = !member.isArray && member.type.kind === 'primitive' && member.type.slots[0] === ValueKind.Integer;
    if (isCount) counts.set(member.name.toLowerCase(), index);
  }
  return { template: createTemplate(name, members, guid) };
}

function bind(declared: MemberDeclaration, counts: Map<string, number>, scope: TemplateScope): Member | string {
  const type = scope.findType(declared.type);
  if (!type)
    return t('{0} is not a type. Use a primitive such as DWORD, or an earlier template.', quoted(declared.type));
  if (type.kind === 'template' && type.depth >= DEEPEST_TEMPLATE) {
    return t('Templates may hold each other at most {0} levels deep.', DEEPEST_TEMPLATE);
  }
  let fixedLength = 1;
  const countedBy: number[] = [];
  for (const dimension of declared.dimensions) {
    const count = counts.get(dimension.toLowerCase());
    if (count !== undefined) countedBy.push(count);
    else if (/^\d+$/.test(dimension) && fixedLength * Number(dimension) < 2 ** 32) fixedLength *= Number(dimension);
    else return t('{0} is not an array size. Use a 32-bit number, or an earlier integer member.', quoted(dimension));
  }
  return { name: declared.name, type, isArray: declared.dimensions.length > 0, fixedLength, countedBy };
}
