// A check is over before V8 has warmed up, so what suits a server does not suit it. Its main optimiser, Turbofan,
// would still be at work when the functions that wait for it are done, and its threads get in the way of the check.
import { setFlagsFromString } from 'node:v8';

/** A check of several seconds takes up to twice as long when it is tuned so. */
const MOST_BYTES_OF_SHORT_CHECK = 2 ** 25;

/** Much of what a check makes lives on, which V8 takes as a reason to set 30 MB aside for new objects, to no gain. */
const SMALL_NURSERY = '--semi-space-growth-factor=1';

/** The flags for each stage of a check. All stay on, so further files are read under those for the rules. */
interface Tuning {
  readonly reading: readonly string[];
  readonly rules?: readonly string[];
}

/** Where Node has Maglev, a quick optimiser, that is all that a check needs. */
const MAGLEV_ALONE: Tuning = { reading: ['--no-turbofan'] };

/** Elsewhere Turbofan leaves out the passes that take longest. By the version of Node, as V8 complains of an unknown flag. */
const QUICK_TURBOFAN: Partial<Record<number, Tuning>> = {
  20: {
    reading: [
      '--ticks-before-optimization=2',
      '--no-baseline-batch-compilation',
      '--no-regexp-tier-up',
      '--no-turbo-inlining',
      '--no-turbo-loop-peeling',
      '--no-turbo-loop-variable',
      '--no-turbo-escape',
      '--no-turbo-load-elimination',
      '--no-turbo-store-elimination',
      '--no-turbo-splitting',
      '--no-turbo-move-optimization',
    ],
    // The reader's functions run from start to end, but most rules are done in less time than it takes to optimise them.
    rules: ['--interrupt-budget=250000'],
  },
  22: { reading: ['--no-turbo-inlining', '--concurrent-turbofan-max-threads=1'] },
};

/** Call it last, as those of Node's own modules that load after a change of flags are compiled afresh. */
export function tuneFor(stage: keyof Tuning, bytesOfModel = 0): void {
  if (bytesOfModel > MOST_BYTES_OF_SHORT_CHECK) return;
  const tuning = hasMaglev() ? MAGLEV_ALONE : QUICK_TURBOFAN[parseInt(process.versions.node)];
  for (const flag of [SMALL_NURSERY, ...(tuning?.[stage] ?? [])]) setFlagsFromString(flag);
}

function hasMaglev(): boolean {
  const { variables } = process.config;
  return 'v8_enable_maglev' in variables && variables.v8_enable_maglev === 1;
}
