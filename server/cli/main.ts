import { setFlagsFromString } from 'node:v8';
import { run } from './run';
import { processTerminal } from './terminal';

const argv = process.argv.slice(2);
if (argv[0] === 'check') {
  // Much of what a check makes lives on, which V8 takes as a reason to set 30 MB aside for new objects, to no gain.
  setFlagsFromString('--semi-space-growth-factor=1');
  // Node 20 would optimise hundreds of functions that are done before it is. Later versions do not know this flag.
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--no-turbo-inlining');
}

void run(argv, processTerminal()).then((code) => (process.exitCode = code));
