// `xfile check` as a program of its own. It has a third of the code of the whole command to load.
import { setFlagsFromString } from 'node:v8';
import { check } from '../check';
import { runAsProcess } from '../process';
import type { HeadStart } from '../read-ahead';

/** The launcher hands it in. */
declare const HEAD_START: HeadStart | undefined;

/** The flags below suit a check that is soon over. One of several seconds takes up to twice as long with them. */
const MOST_BYTES_OF_SHORT_CHECK = 2 ** 25;

runAsProcess(new Map([['check', check]]), HEAD_START);

// Only now, as those of Node's own modules that load after a change of flags are compiled afresh.
if ((HEAD_START?.size ?? 0) <= MOST_BYTES_OF_SHORT_CHECK) {
  // Much of what a check makes lives on, which V8 takes as a reason to set 30 MB aside for new objects, to no gain.
  setFlagsFromString('--semi-space-growth-factor=1');
  // Node 20 has only one optimiser, which would still be inlining when the functions that wait for it are done.
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--no-turbo-inlining');
}
