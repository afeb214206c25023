import type { Commands } from './command';
import type { HeadStart } from './read-ahead';
import { run } from './run';
import { processTerminal } from './terminal';

/** Starts on the call that this process was given. */
export function runAsProcess(commands: Commands, headStart?: HeadStart): void {
  void run(commands, process.argv.slice(2), processTerminal(), headStart).then((code) => (process.exitCode = code));
  // Once all is written, Node would spend a while on giving back memory that the system takes back anyway.
  process.once('beforeExit', () => process.exit());
}
