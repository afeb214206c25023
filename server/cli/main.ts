import { setFlagsFromString } from 'node:v8';
import { run } from './run';
import { processTerminal } from './terminal';

const argv = process.argv.slice(2);
if (argv[0] === 'check') {
  // Much of what a check makes lives on, which V8 takes as a reason to set 30 MB aside for new objects, to no gain.
  setFlagsFromString('--semi-space-growth-factor=1');
  // Node 20 has only one optimiser, which would still be inlining when the functions that wait for it are done.
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--no-turbo-inlining');
}

void run(argv, processTerminal()).then((code) => (process.exitCode = code));
