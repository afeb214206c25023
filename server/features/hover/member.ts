import { standardOf } from '../../../core/format/identity';
import type { ObjectPiece } from '../../../core/format/piece';
import { standardMemberName } from '../../../core/format/roles';
import * as ValueKind from '../../../core/format/value-kind';
import { describePath, type PathStep, pathTo } from '../../../core/format/values/path';
import { writtenNumbers } from '../../../core/format/written-values';
import { t } from '../../../core/l10n';
import { MATRIX_SIZE } from '../../../core/math/matrix';
import { decoded } from './codes';
import { bold, code, lines, paragraphs, plain } from './markdown';
import { describeMatrix } from './matrix';
import { meaningOf } from './template';

/** The member that the value at `index` belongs to, and what that means. */
export function describeMember(piece: ObjectPiece, index: number): string {
  const { template, type, values } = piece;
  if (!type) return t('Value {0} of an object without a template name.', index + 1);
  if (!template) return t('Value {0} of the unknown template {1}.', index + 1, plain(type));
  const path = pathTo(template, values, index);
  const last = path.at(-1);
  if (!last) return describeSurplus(piece);

  const title = `${bold(template.name)} · ${code(describePath(path))} · ${last.member.type.name}`;
  if (isInMatrix(last)) {
    const matrix = writtenNumbers(piece, index - last.element, MATRIX_SIZE);
    return paragraphs(lines(title, meaningOf(template, path[0].member)), describeMatrix(matrix, last.element));
  }
  return paragraphs(
    title,
    lines(...path.map((step) => describeStep(step, path.length > 1)), describeCode(piece, last, index)),
  );
}

/** For values that the template has no place for. */
export function describeSurplus({ type }: ObjectPiece): string {
  return t('This fits no member of {0}. Check the counts, and the values before it.', bold(type));
}

function isInMatrix({ owner, member }: PathStep): boolean {
  const isSixteenNumbers = member.fixedLength === MATRIX_SIZE && member.countedBy.length === 0;
  return standardOf(owner) === 'Matrix4x4' && isSixteenNumbers && member.type.slots?.[0] === ValueKind.Float;
}

function describeStep({ owner, member }: PathStep, isNamed: boolean): string | undefined {
  const meaning = meaningOf(owner, member);
  return meaning && isNamed ? `${code(member.name || member.type.name)}: ${meaning}` : meaning;
}

function describeCode(piece: ObjectPiece, { owner, member }: PathStep, index: number): string | undefined {
  return decoded(`${standardOf(owner)}.${standardMemberName(owner, member)}`, writtenNumbers(piece, index, 1)[0]);
}
