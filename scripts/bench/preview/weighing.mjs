import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { report } from '../timing.mjs';

export const EDITS = 2000;
export const OPENINGS = 50;

const PATIENCE_MS = 60_000;

/** Gives a function that gives the megabytes in use in a process with `scales`. Start that process after this. */
export function setUpScales(folder) {
  const file = (process.env.XFILE_BENCH_SCALES = path.join(folder, 'weight'));
  return async () => {
    const deadline = Date.now() + PATIENCE_MS;
    fs.writeFileSync(`${file}.asked`, '');
    while (fs.existsSync(`${file}.asked`)) {
      if (Date.now() > deadline) throw new Error('The process did not tell its memory.');
      await setTimeout(50);
    }
    return Number(fs.readFileSync(file, 'utf8'));
  };
}

/** A tenth of the steps come before the first weighing, so that compiled code and full caches do not count as growth. */
export async function weighAround(count, step, weigh) {
  for (let i = 0; i < count / 10; i++) await step(i);
  const before = await weigh();
  for (let i = 0; i < count; i++) await step(i);
  return [before, await weigh()];
}

export function reportGrowth(what, [before, after], unit = 'MB') {
  report(what, after, unit, { base: before, of: `${before.toFixed(unit ? 1 : 0)} before`, most: 1.1 });
}
