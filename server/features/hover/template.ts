import type { ObjectPiece } from '../../../core/format/piece';
import { standardOf } from '../../../core/format/identity';
import { standardMemberName } from '../../../core/format/roles';
import type { Member, Template } from '../../../core/format/template';
import { t } from '../../../core/l10n';
import { GLOSSARY } from './glossary';
import { bold, code, lines, paragraphs, plain } from './markdown';

const MOST_MEMBERS = 10;

/** What the template of an object is. */
export function describeHeading({ type, template }: ObjectPiece): string {
  if (template) return describeTemplate(template);
  return t('{0}: An unknown template. It is not standard, and is not declared above.', bold(type));
}

/** The first line about one object of a known template: its type and name, and what such objects are for. */
export function introduce({ standard, type, name, template }: ObjectPiece): string {
  const title = `${bold(standard ?? type)} ${plain(name)}`.trimEnd();
  return template ? `${title}: ${summaryOf(template)}` : title;
}

/** One line on what a template is, and its members. */
export function describeTemplate(template: Template): string {
  const { members } = template;
  const shown = members.slice(0, MOST_MEMBERS).map((member) => {
    return [code(declarationOf(template, member)), meaningOf(template, member)].join(' ').trimEnd();
  });
  return paragraphs(
    `${bold(template.name)}: ${summaryOf(template)}`,
    lines(...shown, members.length > MOST_MEMBERS && t('and {0} more', members.length - MOST_MEMBERS)),
  );
}

/** A sentence or two on what a template is for. */
export function summaryOf(template: Template): string {
  const standard = standardOf(template);
  return standard ? GLOSSARY[standard]()[0] : t('A template that this file declares.');
}

/** What a member of a standard template means, however the file has declared it. */
export function meaningOf(owner: Template, member: Member): string | undefined {
  const standard = standardOf(owner);
  const name = standardMemberName(owner, member);
  return standard && name ? GLOSSARY[standard]()[1]?.[name] : undefined;
}

/** Such as "Vector vertices[nVertices]". */
export function declarationOf(owner: Template, { type, name, isArray, fixedLength, countedBy }: Member): string {
  const sizes = countedBy.map((index) => owner.members[index].name);
  if (isArray && (fixedLength !== 1 || sizes.length === 0)) sizes.push(String(fixedLength));
  return `${type.name} ${name}`.trimEnd() + sizes.map((size) => `[${size}]`).join('');
}
