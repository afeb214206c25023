import * as ValueKind from './value-kind';

export interface Primitive {
  readonly kind: 'primitive';
  readonly name: string;
  readonly slots: readonly [number];
}

export interface Template {
  readonly kind: 'template';
  readonly name: string;
  /** As a file declares it. */
  readonly guid: string | undefined;
  readonly members: readonly Member[];
  /** The kind of each value, where all instances are small and alike. Such types are read without recursion. */
  readonly slots: readonly number[] | undefined;
  /** The number of values when all counts are zero. */
  readonly leastSize: number;
  /** How many templates deep the members go. */
  readonly depth: number;
}

export type MemberType = Primitive | Template;

export interface Member {
  readonly name: string;
  readonly type: MemberType;
  readonly isArray: boolean;
  /** The product of the constant dimensions; 1 where there are none. */
  readonly fixedLength: number;
  /** The earlier members, by index, whose values are the other dimensions. */
  readonly countedBy: readonly number[];
}

const MOST_SLOTS = 64;

function primitives(kind: number, names: string): [string, Primitive][] {
  return names.split(' ').map((name) => [name.toLowerCase(), { kind: 'primitive', name, slots: [kind] }]);
}

const PRIMITIVES = new Map([
  ...primitives(ValueKind.Integer, 'WORD SWORD DWORD SDWORD CHAR UCHAR BYTE ULONGLONG'),
  ...primitives(ValueKind.Float, 'FLOAT DOUBLE'),
  ...primitives(ValueKind.String, 'STRING CSTRING UNICODE'),
]);

export function createTemplate(name: string, members: readonly Member[], guid?: string): Template {
  const depth = members.reduce((most, { type }) => Math.max(most, type.kind === 'template' ? type.depth : 0), 0) + 1;
  const leastSize = members.reduce((sum, member) => sum + leastSizeOf(member), 0);
  return { kind: 'template', name, guid, members, slots: slotsOf(members), leastSize, depth };
}

/** Whether two declarations say the same, of the very same types. */
export function areDeclaredAlike(a: Template, b: Template): boolean {
  return a.name === b.name && a.guid === b.guid && haveSameMembers(a, b, Object.is);
}

/** Whether two types lay out their values alike and under the same names, wherever they were declared. */
export function areBuiltAlike(a: MemberType, b: MemberType): boolean {
  return a === b || (a.kind === 'template' && b.kind === 'template' && haveSameMembers(a, b, areBuiltAlike));
}

function haveSameMembers(a: Template, b: Template, areSame: (a: MemberType, b: MemberType) => boolean): boolean {
  const isAlike = (member: Member, index: number): boolean => {
    const { name, type, isArray, fixedLength, countedBy } = b.members[index];
    const hasSameSize = member.fixedLength === fixedLength && member.countedBy.join() === countedBy.join();
    return member.name === name && areSame(member.type, type) && member.isArray === isArray && hasSameSize;
  };
  return a.members.length === b.members.length && a.members.every(isAlike);
}

function leastSizeOf({ type, fixedLength, countedBy }: Member): number {
  if (countedBy.length > 0 || fixedLength === 0) return 0;
  return fixedLength * (type.kind === 'template' ? type.leastSize : 1);
}

function slotsOf(members: readonly Member[]): number[] | undefined {
  const slots: number[] = [];
  for (const { type, fixedLength, countedBy } of members) {
    if (fixedLength === 0) continue;
    if (!type.slots || countedBy.length > 0) return undefined;
    const size = type.slots.length * fixedLength;
    if (slots.length + size > MOST_SLOTS) return undefined;
    for (let i = 0; i < size; i++) slots.push(type.slots[i % type.slots.length]);
  }
  return slots;
}

/** The templates that are known at one point of a file. Their names ignore case. */
export class TemplateScope {
  private readonly templates = new Map<string, Template>();
  /** Spares a file that spells each name in one way from having it put into lower case every time. */
  private readonly bySpelling = new Map<string, Template>();

  constructor(private readonly outer?: TemplateScope) {}

  declare(template: Template): void {
    this.templates.set(template.name.toLowerCase(), template);
    this.bySpelling.clear();
  }

  find(name: string): Template | undefined {
    const known = this.bySpelling.get(name);
    if (known) return known;
    const template = this.findLowerCase(name.toLowerCase());
    if (template?.name === name) this.bySpelling.set(template.name, template);
    return template;
  }

  findType(name: string): MemberType | undefined {
    // Microsoft's legacy parser knows this alias, and files of its time use it.
    if (name === 'indexColor') return this.find('IndexedColor');
    return PRIMITIVES.get(name.toLowerCase()) ?? this.find(name);
  }

  private findLowerCase(key: string): Template | undefined {
    return this.templates.get(key) ?? this.outer?.findLowerCase(key);
  }
}
