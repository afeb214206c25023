import type { Member, MemberType, Template } from '../template';
import * as ValueKind from '../value-kind';
import { endOfRepeats } from './alike';
import { countedRowOf, countTwins, endOfSoundRow } from './counted-row';
import type { ValueRun } from './run';

/** Returned in place of an index when the values do not fit. */
export const MISFIT = -1;

const MOST_MISTYPES = 100_000;

/** Lays templates over a run of values. Only the counts decide what belongs where, exactly as in Direct3D. */
export class Fitter {
  /** The values that are not of the kind their slot asks for. They fit all the same. */
  readonly mistyped: number[] = [];
  /** The value at which the last misfit showed. */
  misfitAt = 0;
  /** A measure of the work done so far. */
  steps = 0;

  constructor(
    private readonly run: ValueRun,
    private readonly options: { readonly notesKinds: boolean },
  ) {}

  /** Where each member starts, and the last one ends. The list stops short at a member that does not fit. */
  memberStarts(template: Template, from: number, to: number): number[] {
    const starts = [from];
    const counts: number[] = [];
    for (const member of template.members) {
      const end = this.member(member, counts, starts[starts.length - 1], to);
      if (end === MISFIT) break;
      starts.push(end);
    }
    // A copy has no spare capacity, and every object keeps one of these.
    return starts.slice();
  }

  /** Where one value of `type` that starts at `from` ends. */
  value(type: MemberType, from: number, to: number): number {
    return this.array(type, 1, from, to);
  }

  /** Where `member` ends. `counts` holds the value of each earlier member as a count, and is given this one's. */
  member(member: Member, counts: number[], from: number, to: number): number {
    let length = member.fixedLength;
    if (member.isArray) for (const index of member.countedBy) length *= counts[index];
    counts.push(from < to ? this.countAt(from) : NaN);
    return this.array(member.type, length, from, to);
  }

  /** The value as a count, or NaN. Refusing `0.0` here is what exposes most shifted data. */
  countAt(index: number): number {
    const value = this.run.numbers[index];
    return this.run.kinds[index] === ValueKind.Integer && value >= 0 ? value : NaN;
  }

  private array(type: MemberType, length: number, from: number, to: number): number {
    this.steps++;
    if (Number.isNaN(length)) return this.misfit(from - 1);
    if (type.kind === 'primitive') return this.slots(type.slots, length, from, to);
    return type.slots ? this.slots(type.slots, length, from, to) : this.elements(type, length, from, to);
  }

  private elements(type: Template, length: number, from: number, to: number): number {
    const row = countedRowOf(type);
    let at = from;
    for (let element = 0; element < length; element++) {
      const end = row ? endOfSoundRow(row, this.run, at, to) : MISFIT;
      if (row && end !== MISFIT) {
        const size = end - at;
        const most = Math.min(length - element - 1, Math.floor((to - end) / size));
        const twins = countTwins(row.head, this.run, at, end, most);
        this.steps += (1 + twins) * row.members;
        element += twins;
        at = end + twins * size;
        continue;
      }
      const counts: number[] = [];
      for (const member of type.members) {
        at = this.member(member, counts, at, to);
        if (at === MISFIT) return MISFIT;
      }
    }
    return at;
  }

  private slots(slots: readonly number[], length: number, from: number, to: number): number {
    if (!(from + slots.length * length <= to)) return this.misfit(to - 1);
    // A count is a float to the engine, which would then box every index and offset that is worked out from it.
    const end = (from + slots.length * length) | 0;
    if (!this.options.notesKinds) return end;
    const size = slots.length;
    for (let at = from; at < end;) {
      const next = at + size;
      const alike = this.noteKinds(slots, at) ? endOfRepeats(this.run.kinds, size, next, end) - next : 0;
      at = next + alike - (alike % size);
    }
    return end;
  }

  /** Tells whether each value of one element is of the very kind that its slot asks for. */
  private noteKinds(slots: readonly number[], from: number): boolean {
    const { numbers, kinds } = this.run;
    let areExact = true;
    for (let slot = 0, at = from; slot < slots.length; slot++, at++) {
      if (kinds[at] === slots[slot]) continue;
      areExact = false;
      // Zero has the same bits as an integer and as a float.
      const isHarmless = kinds[at] === ValueKind.Integer && slots[slot] === ValueKind.Float && numbers[at] === 0;
      if (!isHarmless && this.mistyped.length < MOST_MISTYPES) this.mistyped.push(at);
    }
    return areExact;
  }

  private misfit(at: number): number {
    this.misfitAt = at;
    return MISFIT;
  }
}
