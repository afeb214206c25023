import { setFlagsFromString } from 'node:v8';
import { run } from './run';
import { processTerminal } from './terminal';

const argv = process.argv.slice(2);
// Much of what a check makes lives on, which V8 takes as a reason to set 30 MB aside for new objects, to no gain.
if (argv[0] === 'check') setFlagsFromString('--semi-space-growth-factor=1');

void run(argv, processTerminal()).then((code) => (process.exitCode = code));
