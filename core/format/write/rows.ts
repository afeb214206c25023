// The canonical separators: a semicolon ends each member, and commas join the elements of an array.
import type { MemberType, Template } from '../template';
import * as ValueKind from '../value-kind';
import type { ValueRun } from '../values/run';
import { lengthOf } from './slots';

const NUMBERS_TO_A_ROW = 10;
const MATRIX_SIDE = 4;

/** The text of the value at an index. */
type Spelling = (index: number) => string;

/** The lines of values that fit a template: one for each member, and for each vertex, face or key. */
export function* rowsOf(template: Template, { numbers }: ValueRun, spell: Spelling): Generator<string> {
  let at = 0;

  function elements(type: MemberType, length: number): string {
    let text = '';
    for (let i = 0; i < length; i++) {
      const element = type.kind === 'primitive' ? spell(at++) : members(type);
      text += i > 0 ? `,${element}` : element;
    }
    return text;
  }

  function members(type: Template): string {
    const counts: number[] = [];
    let text = '';
    for (const member of type.members) {
      const length = lengthOf(member, counts);
      counts.push(numbers[at]);
      // An empty array may have its own semicolon or not, but assimp only takes it without.
      if (length > 0) text += `${elements(member.type, length)};`;
    }
    return text;
  }

  function* rows(type: MemberType, length: number, toARow: number, end: string): Generator<string> {
    for (let left = length; left > 0; left -= toARow) {
      yield elements(type, Math.min(left, toARow)) + (left > toARow ? ',' : end);
    }
  }

  const counts: number[] = [];
  for (const member of template.members) {
    const { type } = member;
    const length = lengthOf(member, counts);
    counts.push(numbers[at]);
    const matrix = length === 1 ? matrixElementOf(type) : undefined;
    if (matrix) yield* rows(matrix, MATRIX_SIDE ** 2, MATRIX_SIDE, ';;');
    else yield* rows(type, length, type.kind === 'primitive' ? NUMBERS_TO_A_ROW : 1, ';');
  }
}

function matrixElementOf(type: MemberType): MemberType | undefined {
  if (type.kind === 'primitive' || type.members.length !== 1) return undefined;
  const [{ type: element, fixedLength, countedBy }] = type.members;
  return element.kind === 'primitive' && fixedLength === MATRIX_SIDE ** 2 && countedBy.length === 0
    ? element
    : undefined;
}

/** The lines of values whose members are not known. Each counts as one, and a row ends after its floats. */
export function* looseRowsOf({ kinds }: ValueRun, spell: Spelling): Generator<string> {
  let [row, length] = ['', 0];
  for (const [at, kind] of kinds.entries()) {
    row += `${spell(at)};`;
    const endsRow = kind !== ValueKind.Integer && kinds[at + 1] !== ValueKind.Float;
    if (++length < NUMBERS_TO_A_ROW && !endsRow && at < kinds.length - 1) continue;
    yield row;
    [row, length] = ['', 0];
  }
}
