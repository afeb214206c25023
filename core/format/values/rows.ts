// Cuts the values of an array into its elements (keys, faces, vertices) by how they are written, not by their counts.
import type { MemberType, Template } from '../template';
import type { Fitter } from './fit';
import { Habit } from './habit';
import { Cost, MOST_PADDING, Reading } from './reading';
import {
  isOutOfStep,
  LAST_FLOAT,
  LINE_END,
  nextRowEnd,
  NO_MARK,
  ONE_SEMICOLON,
  type Punctuated,
  type RowEnd,
  rowsAlike,
  THREE_SEPARATORS,
  TWO_SEPARATORS,
} from './row-ends';

export interface RowSearch extends Punctuated {
  readonly fitter: Fitter;
  readonly isSpent: boolean;
  /** Whether to try the unusual layouts too. */
  readonly isThorough: boolean;
  /** The likeliest reading of one element that does not fit. */
  row(type: MemberType, from: number, to: number): Reading | undefined;
}

export interface Rows {
  readonly found: number;
  readonly reading: Reading;
}

/** A row that is longer than its count by more than this is many rows run together. */
const MOST_SURPLUS = 64;

interface Layout {
  readonly mark: RowEnd;
  /** Whether a row may hold several elements. */
  readonly isPacked: boolean;
}

/**
 * The ways in which authors mark the end of a row, likeliest first. With nothing else to go by, the time of a key still
 * follows the floats of the one before.
 */
const ROW_ENDS = [TWO_SEPARATORS, LINE_END, THREE_SEPARATORS, LAST_FLOAT];

const LAYOUTS: readonly Layout[] = [
  ...ROW_ENDS.map((mark) => ({ mark, isPacked: false })),
  // The last leaves it all to the counts.
  ...[...ROW_ENDS, NO_MARK].map((mark) => ({ mark, isPacked: true })),
];

const USUAL_LAYOUTS = LAYOUTS.slice(0, 2);

/** The likeliest elements between `from` and `to`, if they cost less than `limit` together with a wrong count. */
export function readRows(
  search: RowSearch,
  type: MemberType,
  declared: number,
  from: number,
  to: number,
  limit: number,
): Rows | undefined {
  if (type.kind === 'primitive') return { found: to - from, reading: new Reading().copy(from, to) };
  let best: Rows | undefined;
  let bestCost = limit;
  for (const layout of search.isThorough ? LAYOUTS : USUAL_LAYOUTS) {
    const rows = cut(search, { type, declared, from, to }, layout, bestCost);
    const cost = rows ? rows.reading.cost + Number(rows.found !== declared) : Infinity;
    if (cost < bestCost) [best, bestCost] = [rows, cost];
    if (best && bestCost <= 1) break;
  }
  return best;
}

/** The values of an array, and how many elements its count says that they are. */
interface Stretch {
  readonly type: Template;
  readonly declared: number;
  readonly from: number;
  readonly to: number;
}

function cut(
  search: RowSearch,
  { type, declared, from, to }: Stretch,
  layout: Layout,
  limit: number,
): Rows | undefined {
  const reading = new Reading();
  const habit = new Habit();
  if (layout.isPacked) reading.cost += Cost.WeakBoundary;
  let found = 0;
  let soundRowsSpanLines: boolean | undefined;
  let joinedRows = 0;
  let hasMiscutRow = false;
  const { fitter } = search;
  for (let start = from; start < to;) {
    const stepsBefore = fitter.steps;
    let end = nextRowEnd(search, layout.mark, start, to - 1) + 1;
    fitter.steps += end - start;
    if (search.isSpent) return undefined;
    const whole = wholeElements(fitter, type, start, end);
    if (whole === 1 || (whole > 1 && layout.isPacked)) {
      hasMiscutRow ||= whole > 1 && isMiscut(search, type, start, end);
      const alike = rowsAlike(search, type, start, end, to);
      // They are charged for all the same, so that this short cut has no say in when the search gives up.
      fitter.steps += alike * (fitter.steps - stepsBefore);
      soundRowsSpanLines ??= spansLines(search, start, end);
      end += alike * (end - start);
      reading.copy(start, end);
      found += whole * (1 + alike);
    } else {
      const mayRepeat = search.isThorough && found < declared && habit.isOfLength(end - start);
      if (!mayRepeat && reading.cost + 1 >= limit) return undefined;
      const row = brokenRow(search, type, start, end);
      reading.append(row, found++);
      reading.cost -= habit.rebateFor(row, end - start, mayRepeat);
      joinedRows += Number(spansLines(search, start, end));
    }
    if (reading.cost >= limit) return undefined;
    start = end;
  }
  if (soundRowsSpanLines === false) reading.cost += joinedRows * Cost.JoinedLines;
  if (found !== declared) reading.cost += habit.rebates;
  if (hasMiscutRow) reading.cost += Cost.OutOfStep;
  return { found, reading };
}

/** Whether a row only looks like several elements, as `0,1,2;` does like a face without corners and a face with one. */
function isMiscut(search: RowSearch, type: Template, from: number, to: number): boolean {
  if (type.slots) return isOutOfStep(search, type, from, to);
  for (let at = from, end; at < to; at = end) {
    end = search.fitter.value(type, at, to);
    if (nextRowEnd(search, ONE_SEMICOLON, at, end) === end) return nextRowEnd(search, ONE_SEMICOLON, end, to) < to;
  }
  return false;
}

function spansLines(search: RowSearch, from: number, to: number): boolean {
  const lineEnd = nextRowEnd(search, LINE_END, from, to - 1);
  search.fitter.steps += Math.min(lineEnd + 1, to - 1) - from;
  return lineEnd < to - 1;
}

function brokenRow(search: RowSearch, type: Template, from: number, to: number): Reading {
  const reading = search.row(type, from, to) ?? placeholder(type, from, to);
  // A count that is far off is more likely to have been misread than miswritten.
  for (const miscount of reading.miscounts) {
    const excess = miscount.kind === 'count' ? miscount.found - miscount.declared : 0;
    if (excess > MOST_SURPLUS) reading.cost = Infinity;
    else if (excess > 1) reading.cost += Math.min(1, (excess - 1) * Cost.FurtherValue);
  }
  search.fitter.steps += to - 1 - from;
  if (reading.cost === Infinity) return reading;
  for (let at = from; (at = nextRowEnd(search, TWO_SEPARATORS, at, to - 1)) < to - 1; at++)
    reading.cost += Cost.WeakBoundary;
  return reading;
}

/** A row that nothing explains is left out. It still counts as an element: the least one, all its counts being zero. */
function placeholder(type: Template, from: number, to: number): Reading {
  const reading = new Reading().blame({ kind: 'unreadable', member: undefined, from, to });
  reading.cost += Cost.WeakBoundary + (to - from - 1) * Cost.FurtherValue;
  return reading.resize(from, from, Math.min(type.leastSize, MOST_PADDING));
}

/** How many elements fill the range exactly, or 0 if none do. */
function wholeElements(fitter: Fitter, type: Template, from: number, to: number): number {
  const size = type.slots?.length;
  if (size) {
    fitter.steps += Math.ceil((to - from) / size);
    return (to - from) % size === 0 ? (to - from) / size : 0;
  }
  let elements = 0;
  for (let at = from; at < to; elements++) {
    const end = fitter.value(type, at, to);
    if (end <= at) return 0;
    at = end;
  }
  return elements;
}
