// A check is over before V8 has warmed up, so what suits a server does not suit it.
import { setFlagsFromString } from 'node:v8';

/** A check of several seconds takes up to twice as long when it is tuned so. */
const MOST_BYTES_OF_SHORT_CHECK = 2 ** 25;

/**
 * Node 20 has only one optimiser, which starts late and is thorough: it would still be at work when the functions that
 * wait for it are done. These have it start sooner, and leave out the passes that take longest.
 */
const QUICK_OPTIMISER = [
  '--ticks-before-optimization=2',
  '--no-turbo-inlining',
  '--no-turbo-loop-peeling',
  '--no-turbo-escape',
  '--no-turbo-load-elimination',
  '--no-turbo-store-elimination',
  '--no-turbo-splitting',
  '--no-turbo-move-optimization',
];

/** Call it last, as those of Node's own modules that load after a change of flags are compiled afresh. */
export function tuneForCheck(bytesOfModel = 0): void {
  if (bytesOfModel > MOST_BYTES_OF_SHORT_CHECK) return;
  // Much of what a check makes lives on, which V8 takes as a reason to set 30 MB aside for new objects, to no gain.
  setFlagsFromString('--semi-space-growth-factor=1');
  if (process.versions.node.startsWith('20.')) for (const flag of QUICK_OPTIMISER) setFlagsFromString(flag);
}
