// When the counts do not add up, find out what the author meant. Each member in turn is suspected of holding the
// slip: those before it must fit from the start, and those after it must fit up to the end. The suspect's values are
// then cut into rows along separators or line breaks, and the explanation that needs the fewest slips wins.
import type { Member, MemberType, Template } from '../template';
import * as ValueKind from '../value-kind';
import { Fitter, MISFIT } from './fit';
import { endsLine, semicolonsOf } from './gap';
import { Cost, MOST_PADDING, MOST_SLIPS, Reading, resized } from './reading';
import { isOutOfStep, nextRowEnd, ONE_SEMICOLON, type RowEnd, TWO_SEMICOLONS, TWO_SEPARATORS } from './row-ends';
import { type RowSearch, readRows } from './rows';
import type { ValueRun } from './run';
import { INVENTED } from './sources';

/** How many places of each sort are tried as the end of a suspect. */
const ENDS_TRIED = 24;
const QUICK_SLIPS = 2;
const MISTYPES_COUNTED = 3;
const VALUES_COPIED_PER_STEP = 8;
/** The search gives up at this effort, which keeps it linear whatever templates a file declares. */
const STEPS_PER_VALUE = 400;
const MOST_STEPS = 30_000_000;

/** A template's values between `from` and `to`, with one member under suspicion. */
interface Suspicion {
  readonly template: Template;
  readonly suspect: number;
  /** Where each member up to the suspect starts. */
  readonly starts: readonly number[];
  readonly to: number;
  /** The suspect's count is taken to be left out, so that the suspect starts in its place. */
  readonly lacksCount: boolean;
}

/** The search visits each value at least once, so it cannot succeed with more than these. */
export const MOST_REPAIRED_VALUES = MOST_STEPS / 2;

export function repair(template: Template, run: ValueRun, gaps: Uint8Array): Reading | undefined {
  return new Repairer(template, run, gaps).search();
}

class Repairer implements RowSearch {
  readonly fitter: Fitter;
  isThorough = false;
  private readonly mostSteps: number;

  constructor(
    private readonly whole: Template,
    readonly run: ValueRun,
    readonly gaps: Uint8Array,
  ) {
    this.fitter = new Fitter(run, { notesKinds: false });
    this.mostSteps = Math.min(STEPS_PER_VALUE * (run.numbers.length + MOST_PADDING), MOST_STEPS);
  }

  get isSpent(): boolean {
    return this.fitter.steps > this.mostSteps;
  }

  /** A quick round comes first, so that in a large object no wrong suspect can use up the effort. */
  search(): Reading | undefined {
    const { length } = this.run.numbers;
    const quick = this.members(this.whole, 0, length, undefined, QUICK_SLIPS);
    this.isThorough = true;
    return cheaper(this.members(this.whole, 0, length, quick), this.surplus());
  }

  row(type: MemberType, from: number, to: number): Reading | undefined {
    if (type.slots) return resized(type.name, type.slots.length, from, to);
    return type.kind === 'template' ? this.members(type, from, to) : undefined;
  }

  private members(
    template: Template,
    from: number,
    to: number,
    known?: Reading,
    limit = MOST_SLIPS,
  ): Reading | undefined {
    const starts = this.fitter.memberStarts(template, from, to);
    let best = known;
    for (let suspect = Math.min(starts.length, template.members.length - 1); suspect >= 0; suspect--) {
      const followsItsCount = template.members[suspect].countedBy[0] === suspect - 1;
      for (const lacksCount of [false, true]) {
        if (this.isSpent || (best && best.cost <= 1)) return best;
        if (lacksCount ? !followsItsCount : suspect >= starts.length) continue;
        const before = lacksCount ? [...starts.slice(0, suspect), starts[suspect - 1]] : starts.slice(0, suspect + 1);
        best = cheaper(
          best,
          this.suspect({ template, suspect, starts: before, to, lacksCount }, Math.min(limit, best?.cost ?? limit)),
        );
      }
    }
    return best;
  }

  /** The reading in which the object is complete, and is followed by values that belong to nothing. */
  private surplus(): Reading | undefined {
    const template = this.whole;
    const to = this.run.numbers.length;
    const starts = this.fitter.memberStarts(template, 0, to);
    const from = starts.at(template.members.length);
    if (from === undefined || from === 0 || from === to || semicolonsOf(this.gaps[from - 1]) < 2) return undefined;
    const reading = new Reading().copy(0, from).blame({ kind: 'unreadable', member: undefined, from, to });
    reading.cost +=
      Cost.Surplus +
      (to - from - 1) * Cost.FurtherValue +
      this.boundaryCost(template, starts) +
      this.mistypeCost(template, reading);
    return reading;
  }

  private suspect(suspicion: Suspicion, costToBeat: number): Reading | undefined {
    const { template, starts, to } = suspicion;
    let best: Reading | undefined;
    for (const end of new Set(this.possibleEnds(suspicion))) {
      for (const recounted of this.sharesCount(suspicion) ? [false, true] : [false]) {
        const laterStarts = this.isSpent ? undefined : this.fitLaterMembers(suspicion, end, recounted);
        if (!laterStarts) continue;
        const reading = this.throughSuspect(
          suspicion,
          end,
          recounted,
          Math.min(costToBeat, best?.cost ?? costToBeat),
        )?.copy(end, to);
        if (!reading?.miscounts.length) continue;
        const allStarts = [...starts, ...laterStarts];
        reading.cost +=
          this.boundaryCost(template, allStarts) +
          this.layoutCost(suspicion, allStarts) +
          this.mistypeCost(template, reading);
        best = cheaper(best, reading);
      }
    }
    return best;
  }

  /** Places punctuated like the suspect's end, then places near where its count would end it, then where that many rows do. */
  private *possibleEnds({ template, suspect, starts, to }: Suspicion): Generator<number> {
    const member = template.members[suspect];
    const from = starts[suspect];
    if (suspect === template.members.length - 1) {
      yield to;
      return;
    }
    if (member.isArray) {
      for (let end = from, tried = 0; end < to && tried < ENDS_TRIED && !this.isSpent; tried++) {
        const last = nextRowEnd(this, endOf(member), end, to);
        this.fitter.steps += Math.min(last + 1, to) - end;
        end = last + 1;
        if (last < to) yield end;
      }
    }
    const fitted = this.fitter.member(member, this.countsBefore(starts, suspect, to), from, to);
    const expected = fitted === MISFIT ? from : fitted;
    for (let distance = 0; distance <= ENDS_TRIED; distance++) {
      for (const end of new Set([expected - distance, expected + distance])) if (from <= end && end <= to) yield end;
    }
    if (this.isThorough && member.type.kind === 'template' && member.countedBy.length === 1)
      yield this.endOfRows(this.countsBefore(starts, suspect, to)[member.countedBy[0]], from, to);
  }

  /** Where so many rows end as they are written, whatever they hold. */
  private endOfRows(rows: number, from: number, to: number): number {
    let end = from;
    for (let row = 0; row < rows && end < to; row++) end = nextRowEnd(this, TWO_SEPARATORS, end, to - 1) + 1;
    this.fitter.steps += end - from;
    return end;
  }

  /** Where the members after the suspect start and end, if they fit exactly between `end` and `to`. */
  private fitLaterMembers(suspicion: Suspicion, end: number, recounted: boolean): number[] | undefined {
    const { template, suspect, starts, to } = suspicion;
    const member = template.members[suspect];
    const counts = this.countsBefore(starts, suspect + 1, to);
    if (end === starts[suspect]) counts[suspect] = NaN;
    if (recounted) counts[member.countedBy[0]] = (end - starts[suspect]) / (sizeOf(member) ?? NaN);
    if (recounted && !Number.isInteger(counts[member.countedBy[0]])) return undefined;
    const laterStarts = [end];
    for (const later of template.members.slice(suspect + 1)) {
      const next = this.fitter.member(later, counts, laterStarts[laterStarts.length - 1], to);
      if (next === MISFIT) return undefined;
      laterStarts.push(next);
    }
    return laterStarts.at(-1) === to ? laterStarts : undefined;
  }

  /** The reading of all members up to and including the suspect, which ends at `end`. */
  private throughSuspect(suspicion: Suspicion, end: number, recounted: boolean, limit: number): Reading | undefined {
    const { template, suspect, starts, lacksCount } = suspicion;
    const array = template.members[suspect];
    const from = starts[suspect];
    if (array.countedBy.length === 0) {
      const value = this.uncounted(array, from, end);
      return value && new Reading().copy(starts[0], from).append(value);
    }
    if (array.countedBy.length > 1 || array.fixedLength !== 1) return undefined;

    const count = template.members[array.countedBy[0]];
    const countAt = starts[array.countedBy[0]];
    const countEnd = lacksCount ? countAt : countAt + 1;
    const declared = lacksCount ? NaN : this.fitter.countAt(countAt);
    const isShared = this.sharesCount(suspicion) && !recounted;
    const elements = readRows(this, array.type, declared, from, end, limit);
    if (!elements) return undefined;

    const { found } = elements;
    const reading = new Reading().copy(starts[0], countAt);
    if (found !== declared) {
      reading.blame({ kind: 'count', count, array, declared, found, isShared, from: countAt, to: countEnd });
    }
    if (lacksCount) reading.cost += Cost.MissingCount + (this.looksLikeCount(from, array) ? Cost.LoneFirstValue : 0);
    // "3.0" may be meant as a count of three; any other float is rather the first value.
    else if (this.run.kinds[countAt] === ValueKind.Float && this.run.numbers[countAt] !== found)
      reading.cost += Cost.FloatCount;
    if (!isShared || found === declared) {
      return reading
        .count(found, lacksCount ? INVENTED : countAt)
        .copy(countEnd, from)
        .append(elements.reading);
    }
    const size = declared * (sizeOf(array) ?? NaN);
    return size <= suspicion.to - starts[0] ? reading.copy(countAt, from).resize(from, end, size) : undefined;
  }

  /** An integer on a line of its own, where the rows of an array have several values. */
  private looksLikeCount(index: number, array: Member): boolean {
    return endsLine(this.gaps[index]) && (sizeOf(array) ?? 1) > 1 && this.run.kinds[index] === ValueKind.Integer;
  }

  private uncounted(member: Member, from: number, to: number): Reading | undefined {
    const size = sizeOf(member);
    if (size !== undefined) return resized(member.name || member.type.name, size, from, to);
    return member.isArray ? undefined : this.row(member.type, from, to);
  }

  private countsBefore(starts: readonly number[], member: number, to: number): number[] {
    this.fitter.steps += member;
    return starts.slice(0, member).map((start) => (start < to ? this.fitter.countAt(start) : NaN));
  }

  private sharesCount({ template, suspect }: Suspicion): boolean {
    const count = template.members[suspect].countedBy.at(0);
    this.fitter.steps += template.members.length;
    return template.members.some((other, i) => i !== suspect && count !== undefined && other.countedBy.includes(count));
  }

  /** Members that end without the semicolons that belong there speak against a reading. */
  private boundaryCost(template: Template, starts: readonly number[]): number {
    // Where even the first value has none, the author does not use them.
    if (this.run.numbers.length === 0 || semicolonsOf(this.gaps[0]) === 0) return 0;
    const weak = template.members.filter(
      (member, i) => starts[i + 1] > starts[i] && !this.isPunctuatedAsEnd(member, starts[i + 1]),
    );
    return weak.length * Cost.WeakBoundary;
  }

  /** So do members that were fitted by their counts alone, and do not follow the rows and lines that are written. */
  private layoutCost({ template, suspect }: Suspicion, starts: readonly number[]): number {
    if (template !== this.whole) return 0;
    const shifted = template.members.filter(
      ({ type }, i) => i !== suspect && isOutOfStep(this, type, starts[i], starts[i + 1]),
    );
    const ends = [...new Set(starts)].slice(1, -1);
    const withinLines = ends.filter((end) => !endsLine(this.gaps[end - 1]));
    const sharesLine = withinLines.length === 1 && ends.length > 2;
    return shifted.length * Cost.OutOfStep + (sharesLine ? Cost.SharedLine : 0);
  }

  /** Values that end up in slots of another kind speak against it too. Sloppy files have many, so only a few count. */
  private mistypeCost(template: Template, reading: Reading): number {
    if (template !== this.whole) return 0;
    const run = reading.apply(this.run);
    const fitter = new Fitter(run, { notesKinds: true });
    const end = fitter.value(template, 0, run.numbers.length);
    this.fitter.steps += fitter.steps + run.numbers.length / VALUES_COPIED_PER_STEP;
    // A changed count may no longer suit an earlier array.
    if (end !== run.numbers.length) return Infinity;
    return Math.min(fitter.mistyped.length, MISTYPES_COUNTED) * Cost.Mistype;
  }

  private isPunctuatedAsEnd(member: Member, end: number): boolean {
    this.fitter.steps++;
    return nextRowEnd(this, endOf(member), end - 1, end) < end;
  }
}

function endOf({ type }: Member): RowEnd {
  return type.kind === 'primitive' ? ONE_SEMICOLON : TWO_SEMICOLONS;
}

/** The number of values in a member of constant size, or in each element of a counted array. */
function sizeOf({ type, fixedLength }: Member): number | undefined {
  return type.slots && type.slots.length * fixedLength;
}

function cheaper(a: Reading | undefined, b: Reading | undefined): Reading | undefined {
  return !a || (b && b.cost < a.cost) ? b : a;
}
