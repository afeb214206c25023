// Objects of the templates that a file declares for itself.
import { standardOf } from '../../../core/format/identity';
import type { TemplatePiece } from '../../../core/format/piece';
import type { MemberType, Template } from '../../../core/format/template';
import * as ValueKind from '../../../core/format/value-kind';
import { memo } from '../../../core/memo';
import type { NewObject } from './mesh-parts';
import { END, field, literal, object } from './snippet';

/** A template can ask for billions of values. */
const MOST_VALUES = 256;

export function declaredObjects(declarations: readonly TemplatePiece[]): NewObject[] {
  const own = declarations.flatMap(({ template }) => (template && !standardOf(template) ? template : []));
  return [...new Map(own.map((template) => [template.name.toLowerCase(), template])).values()].map(blankObject);
}

/** Each array that has a count gets one element. */
export function blankObject(template: Template): NewObject {
  const size = sizeOf(template);
  const contents = size > 0 && size <= MOST_VALUES ? membersOf(template) : [END];
  return { type: template.name, snippet: object(literal(template.name), ...contents) };
}

const sizeOf = memo((type: MemberType): number => {
  if (type.kind === 'primitive') return 1;
  return type.members.reduce((sum, member) => sum + Math.max(1, member.fixedLength) * (sizeOf(member.type) || 1), 0);
});

function membersOf({ members }: Template): string[] {
  const counts = new Set(members.flatMap(({ countedBy }) => countedBy));
  return members.flatMap(({ type, fixedLength }, index) => {
    if (fixedLength === 0) return [];
    return `${counts.has(index) ? '1' : Array<string>(fixedLength).fill(blankOf(type)).join()};`;
  });
}

function blankOf(type: MemberType): string {
  if (type.kind === 'template') return membersOf(type).join('');
  if (type.slots[0] === ValueKind.String) return `"${field('')}"`;
  return field(type.slots[0] === ValueKind.Float ? '0.0' : '0');
}
