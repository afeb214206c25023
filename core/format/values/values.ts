import { standardTemplates } from '../standard-templates';
import type { Template } from '../template';
import * as ValueKind from '../value-kind';
import { Fitter } from './fit';
import type { Miscount } from './miscount';
import { MOST_REPAIRED_VALUES, repair } from './repair';
import { NO_VALUES, type ValueRun } from './run';
import type { Sources } from './sources';

/** A value that is not of the kind its slot asks for. */
export interface Mistype {
  /** Its index in `numbers`. */
  readonly index: number;
  /** The `ValueKind` that was written. */
  readonly kind: number;
}

/**
 * The values of an object, flat and in file order. The counts among them are always true: where the file's were not,
 * they have been put right and `miscounts` says how. So whoever walks `numbers` may trust what they find.
 */
export interface Values {
  /** A string's entry is its index in `strings`. */
  readonly numbers: Float64Array;
  /** That of `numbers`, which after an edit in a giant object are only copied once they are asked for. */
  readonly length: number;
  readonly strings: readonly string[];
  /** Where each member starts and the last one ends. It stops short of members that could not be read. */
  readonly memberStarts: readonly number[];
  /** Up to the first 100,000. */
  readonly mistypes: readonly Mistype[];
  readonly miscounts: readonly Miscount[];
  /** After a repair, where in the file each number comes from. */
  readonly sources?: Sources;
}

/** Whether they are only numbers, and just what their template asks for. */
export function areSoundNumbers({ mistypes, miscounts, strings }: Values): boolean {
  return mistypes.length + miscounts.length + strings.length === 0;
}

/** Shared, as a file can have a million frames. */
export const EMPTY_VALUES: Values = {
  numbers: NO_VALUES.numbers,
  length: 0,
  strings: [],
  memberStarts: [0],
  mistypes: [],
  miscounts: [],
};

/**
 * Reads a run by the template that the file declares for `type`. Old exporters declare some standard templates in one
 * way and write them in another, so the standard one is tried before the values are taken for broken.
 */
export function interpret(
  type: string,
  declared: Template | undefined,
  run: ValueRun,
  recover: (template: Template) => Values,
): { template: Template | undefined; values: Values } {
  if (run === NO_VALUES && !declared?.members.length) return { template: declared, values: EMPTY_VALUES };
  if (!declared)
    return {
      template: undefined,
      values: { ...EMPTY_VALUES, numbers: run.numbers, length: run.numbers.length, strings: run.strings },
    };
  const values = exactValues(declared, run);
  if (values && values.mistypes.length > 0 && (mayBeShifted(declared, values) || mayHaveTradedPlaces(values))) {
    const recovered = recover(declared);
    if (recovered.miscounts.length === 1 && recovered.mistypes.length === 0)
      return { template: declared, values: recovered };
  }
  if (values) return { template: declared, values };
  const standard = standardTemplates.find(type);
  const standardValues = standard && standard !== declared ? exactValues(standard, run) : undefined;
  if (standardValues) return { template: standard, values: standardValues };
  return { template: declared, values: recover(declared) };
}

/** In a small mesh that lacks a value, the last vertex takes in the count of the faces, and the rest can fit by luck. */
function mayBeShifted({ members }: Template, { mistypes, memberStarts }: Values): boolean {
  return members.slice(0, -1).some(({ type, countedBy }, i) => {
    if (type.kind !== 'template' || !type.slots || countedBy.length === 0) return false;
    const end = memberStarts[i + 1];
    const lastElement = end - type.slots.length;
    return mistypes.every(({ index, kind }) => kind === ValueKind.Integer && lastElement <= index && index < end);
  });
}

/** A key's extra value can pass for the next time, and that time for a count, which happens to put all right again. */
function mayHaveTradedPlaces({ mistypes }: Values): boolean {
  const [first, second] = mistypes;
  if (mistypes.length !== 2) return false;
  return first.kind === ValueKind.Float && second.kind === ValueKind.Integer && second.index === first.index + 2;
}

/** The values, if they are exactly what the template and their counts ask for. */
function exactValues(template: Template, run: ValueRun): Values | undefined {
  const values = fittingPart(template, run);
  return values.miscounts.length === 0 ? values : undefined;
}

/** The likeliest meaning of values that are not exact, given the `GapCode` of what follows each. */
export function repairedValues(template: Template, written: ValueRun, gaps: Uint8Array): Values {
  const reading = written.numbers.length <= MOST_REPAIRED_VALUES ? repair(template, written, gaps) : undefined;
  if (reading) {
    const values = exactValues(template, reading.apply(written));
    if (values) return { ...values, miscounts: reading.miscounts, sources: reading.sources };
  }
  return fittingPart(template, written);
}

/** As many members as fit, with one miscount for whatever is left. */
export function fittingPart(template: Template, run: ValueRun): Values {
  const { numbers, kinds, strings } = run;
  const { length } = numbers;
  const fitter = new Fitter(run, { notesKinds: true });
  const memberStarts = fitter.memberStarts(template, 0, length);
  const member = template.members.at(memberStarts.length - 1);
  if (!member && memberStarts.at(-1) === length) {
    const { mistyped } = fitter;
    const mistypes =
      mistyped.length > 0 ? mistyped.map((index) => ({ index, kind: kinds[index] })) : EMPTY_VALUES.mistypes;
    return { numbers, length, strings, memberStarts, mistypes, miscounts: EMPTY_VALUES.miscounts };
  }
  const from = member ? Math.max(0, fitter.misfitAt) : memberStarts[memberStarts.length - 1];
  const to = member ? Math.min(from + 1, length) : length;
  return {
    numbers,
    length,
    strings,
    memberStarts,
    mistypes: [],
    miscounts: [{ kind: 'unreadable', member, from, to }],
  };
}

/** Values that damaged data has ended early: the members that fit, and the whole elements of the array after them. */
export function cutShortValues(template: Template, run: ValueRun): Values {
  const values = fittingPart(template, run);
  const { numbers, memberStarts } = values;
  const index = memberStarts.length - 1;
  const array = template.members.at(index);
  if (array?.countedBy.length !== 1 || array.countedBy[0] !== index - 1 || array.fixedLength !== 1) return values;

  const fitter = new Fitter(run, { notesKinds: false });
  const declared = fitter.countAt(memberStarts[index - 1]);
  let end = memberStarts[index];
  let found = 0;
  for (; found < declared; found++) {
    const next = fitter.value(array.type, end, numbers.length);
    if (next <= end) break;
    end = next;
  }
  numbers[memberStarts[index - 1]] = found;
  return { ...values, memberStarts: [...memberStarts, end] };
}
