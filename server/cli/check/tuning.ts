// A check is over before V8 has warmed up, so what suits a server does not suit it. Its main optimiser, Turbofan,
// would still be at work when the functions that wait for it are done, and its threads get in the way of the check.
import { setFlagsFromString } from 'node:v8';

/** A check of several seconds takes up to twice as long when it is tuned so. */
const MOST_BYTES_OF_SHORT_CHECK = 2 ** 25;

/** Much of what a check makes lives on, which V8 takes as a reason to set 30 MB aside for new objects, to no gain. */
const SMALL_NURSERY = '--semi-space-growth-factor=1';

/** Where Node has Maglev, a quick optimiser, that is all that a check needs. */
const MAGLEV_ALONE = ['--no-turbofan'];

/** Elsewhere Turbofan is given less to do. By the version of Node, as V8 complains of an unknown flag. */
const QUICK_TURBOFAN: Partial<Record<number, readonly string[]>> = {
  20: [
    // It only takes on what runs far more than usual, and what is short sooner than what is long.
    '--interrupt-budget=250000',
    '--ticks-before-optimization=1',
    '--bytecode-size-allowance-per-tick=50',
    '--invocation-count-for-osr=5000',
    // The rest gets its plain machine code at once.
    '--interrupt-budget-for-feedback-allocation=200',
    '--no-baseline-batch-compilation',
    '--no-regexp-tier-up',
    // These passes take longest.
    '--no-turbo-inlining',
    '--no-turbo-loop-peeling',
    '--no-turbo-loop-variable',
    '--no-turbo-escape',
    '--no-turbo-load-elimination',
    '--no-turbo-store-elimination',
    '--no-turbo-splitting',
    '--no-turbo-move-optimization',
  ],
  22: ['--no-turbo-inlining', '--concurrent-turbofan-max-threads=1'],
};

/** Call it last, as those of Node's own modules that load after a change of flags are compiled afresh. */
export function tuneForCheck(bytesOfModel = 0): void {
  if (bytesOfModel > MOST_BYTES_OF_SHORT_CHECK) return;
  const optimiser = hasMaglev() ? MAGLEV_ALONE : (QUICK_TURBOFAN[parseInt(process.versions.node)] ?? []);
  for (const flag of [SMALL_NURSERY, ...optimiser]) setFlagsFromString(flag);
}

function hasMaglev(): boolean {
  const { variables } = process.config;
  return 'v8_enable_maglev' in variables && variables.v8_enable_maglev === 1;
}
