import { readAhead } from '../read-ahead';

/** Its imports wait until the disk has been set to work. */
async function main(argv: readonly string[]): Promise<void> {
  if (argv[0] === 'check') {
    const model = argv.find((argument) => /\.x$/i.test(argument));
    if (model) readAhead(model);
    await tuneEngine();
  }
  const [{ run }, { processTerminal }] = await Promise.all([import('./run'), import('./terminal')]);
  process.exitCode = await run(argv, processTerminal());
}

async function tuneEngine(): Promise<void> {
  const { setFlagsFromString } = await import('node:v8');
  // Much of what a check makes lives on, which V8 takes as a reason to set 30 MB aside for new objects, to no gain.
  setFlagsFromString('--semi-space-growth-factor=1');
  // Node 20 has only one optimiser, which would still be inlining when the functions that wait for it are done.
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--no-turbo-inlining');
}

void main(process.argv.slice(2));
