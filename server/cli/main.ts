import { setFlagsFromString } from 'node:v8';
import type { HeadStart } from './read-ahead';
import { run } from './run';
import { processTerminal } from './terminal';

/** The launcher hands it in. */
declare const HEAD_START: HeadStart | undefined;

/** The flags below suit a check that is soon over. One of several seconds takes up to twice as long with them. */
const MOST_BYTES_OF_SHORT_CHECK = 2 ** 25;

const argv = process.argv.slice(2);
if (argv[0] === 'check' && (HEAD_START?.size ?? 0) <= MOST_BYTES_OF_SHORT_CHECK) {
  // Much of what a check makes lives on, which V8 takes as a reason to set 30 MB aside for new objects, to no gain.
  setFlagsFromString('--semi-space-growth-factor=1');
  // Node 20 has only one optimiser, which would still be inlining when the functions that wait for it are done.
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--no-turbo-inlining');
}

void run(argv, processTerminal(), HEAD_START).then((code) => (process.exitCode = code));
// Once all is written, Node would spend a while on giving back memory that the system takes back anyway.
process.once('beforeExit', () => process.exit());
