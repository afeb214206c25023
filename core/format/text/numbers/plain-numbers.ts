// Files are nearly all numbers, so digits go straight into a typed array: no token, no substring.
import type { Offsets } from '../../offsets';
import * as GapCode from '../../values/gap-code';
import type { RunBuilder } from '../../values/run';
import type { Scanner } from '../scanner';
import { Chunk } from './chunk';
import { createScriptLoop } from './script-loop';
import { NONE, Note, type Tray } from './tray';
import { createWasmLoop } from './wasm-loop';

const { tray, scan } = createWasmLoop() ?? createScriptLoop();
const chunk = new Chunk(tray.text);

/**
 * Reads numbers such as `12` and `-0.5` with their separators. It stops before anything else, and before the next
 * number once that starts at `end` or later, or `run` has `most`, which is up to a block more than it has now.
 */
export function scanPlainNumbers(scanner: Scanner, run: RunBuilder, most: number, end: number, bounds?: Offsets): void {
  for (;;) {
    chunk.moveTo(scanner);
    const { start, lastStart } = chunk;
    // No separator may follow a comma, and none may come first either.
    const gap = run.length > 0 ? run.gaps[run.length - 1] : GapCode.HasComma;
    const stop = scan(scanner.at - start, Math.min(lastStart, end - start - 1), most - run.length, gap, start);
    scanner.at = start + stop;
    empty(tray, run, bounds);
    if (stop <= lastStart) return;
  }
}

function empty(tray: Tray, run: RunBuilder, into: Offsets | undefined): void {
  const { notes } = tray;
  const count = notes[Note.Count];
  const first = run.length;
  if (notes[Note.Untidiness]) run.noteUntidy();
  if (notes[Note.HasLargeNumber]) run.noteLargeNumber();
  if (notes[Note.FirstJoinedZero] !== NONE) run.noteJoinedZero(first + notes[Note.FirstJoinedZero]);
  if (first > 0) run.gaps[first - 1] = tray.gaps[0];
  if (count === 0) return;
  const { numbers, kinds, gaps } = tray.head(count);
  run.append(numbers, kinds, gaps);
  into?.append(tray.bounds.subarray(0, 2 * count));
}
