import * as ValueKind from '../value-kind';
import type { Miscount } from './miscount';
import type { ValueRun } from './run';
import { INVENTED, type Sources } from './sources';

/** In slips. Most are fractions, to choose among explanations that need equally many. */
export const Cost = {
  MissingValue: 0.25,
  MissingCount: 0.3,
  /** What is taken for the first value, in place of a count, has a line to itself. */
  LoneFirstValue: 1.5,
  FloatCount: 0.4,
  Surplus: 0.1,
  /** All further rows that have the slip of the first. */
  Repeats: 0.1,
  Mistype: 0.2,
  /** Each value after the first that a slip drops or makes up. */
  FurtherValue: 0.1,
  /** The same for a lone number, which nobody writes three times. */
  FurtherScalar: 1.5,
  /** A row runs over a line break, although its neighbours do not. */
  JoinedLines: 1.5,
  /** The counts cut across the rows that are written, as if all were written with the wrong punctuation. */
  OutOfStep: 1.5,
  /** A member shares its last line with the next, although no other does. */
  SharedLine: 0.3,
  /** Something ends without the punctuation that belongs there, or goes on in spite of it. */
  WeakBoundary: 0.2,
} as const;

/** An explanation that needs more slips than this explains nothing. */
export const MOST_SLIPS = 100_000;
/** A short row is filled up, but a template cannot have us invent more than this. */
export const MOST_PADDING = 64;

type Part =
  | { readonly kind: 'copy'; readonly from: number; to: number }
  | { readonly kind: 'padding'; readonly length: number }
  | { readonly kind: 'count'; readonly value: number; readonly source: number };

/** One explanation of values that do not add up: the slips it assumes, and the values with those put right. */
export class Reading {
  readonly miscounts: Miscount[] = [];
  /** About the number of slips. Of several readings the cheapest is believed. */
  cost = 0;
  private readonly parts: Part[] = [];
  private applied: ValueRun | undefined;

  copy(from: number, to: number): this {
    const last = this.parts.at(-1);
    if (last?.kind === 'copy' && last.to === from) last.to = to;
    else if (from < to) this.parts.push({ kind: 'copy', from, to });
    return this;
  }

  /** Copies exactly `length` values, dropping the surplus or making up the rest. */
  resize(from: number, to: number, length: number): this {
    this.copy(from, Math.min(to, from + length));
    if (to - from < length) this.parts.push({ kind: 'padding', length: length - (to - from) });
    return this;
  }

  count(value: number, source: number): this {
    this.parts.push({ kind: 'count', value, source });
    return this;
  }

  blame(miscount: Miscount): this {
    this.miscounts.push(miscount);
    this.cost++;
    return this;
  }

  append(other: Reading, row?: number): this {
    for (const part of other.parts) {
      if (part.kind === 'copy') this.copy(part.from, part.to);
      else this.parts.push(part);
    }
    for (const miscount of other.miscounts) this.miscounts.push(row === undefined ? miscount : { ...miscount, row });
    this.cost += other.cost;
    return this;
  }

  /** The corrected values, which are only worked out once. Nothing may be added after this. */
  apply(written: ValueRun): ValueRun {
    if (this.applied) return this.applied;
    const { starts } = this.sources;
    const length = starts[starts.length - 1];
    const numbers = new Float64Array(length);
    const kinds = new Uint8Array(length).fill(ValueKind.Integer);
    for (const [i, part] of this.parts.entries()) {
      if (part.kind === 'copy') {
        numbers.set(written.numbers.subarray(part.from, part.to), starts[i]);
        kinds.set(written.kinds.subarray(part.from, part.to), starts[i]);
      } else if (part.kind === 'count') numbers[starts[i]] = part.value;
    }
    return (this.applied = { numbers, kinds, strings: written.strings });
  }

  get sources(): Sources {
    const starts = [0];
    for (const part of this.parts) starts.push(starts[starts.length - 1] + lengthOf(part));
    return { starts, origins: this.parts.map(originOf) };
  }
}

/** The reading of too few or too many values for something of a fixed size. */
export function resized(name: string, expected: number, from: number, to: number): Reading | undefined {
  if (expected === to - from || expected > to - from + MOST_PADDING) return undefined;
  const reading = new Reading().blame({ kind: 'size', name, expected, from, to }).resize(from, to, expected);
  const further = expected === 1 ? Cost.FurtherScalar : Cost.FurtherValue;
  reading.cost += (Math.abs(to - from - expected) - 1) * further + (from === to ? Cost.MissingValue : 0);
  return reading;
}

function originOf(part: Part): number {
  if (part.kind === 'copy') return part.from;
  return part.kind === 'count' ? part.source : INVENTED;
}

function lengthOf(part: Part): number {
  if (part.kind === 'copy') return part.to - part.from;
  return part.kind === 'padding' ? part.length : 1;
}
