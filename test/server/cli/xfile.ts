import { COMMANDS } from '../../../server/cli/commands';
import type { HeadStart } from '../../../server/cli/read-ahead';
import { run } from '../../../server/cli/run';
import type { Terminal } from '../../../server/cli/terminal';

/** Runs the command in this process, and collects what it writes. */
export const xfile = (...args: string[]) => xfileWith(undefined, args);

export async function xfileWith(headStart: HeadStart | undefined, args: string[]) {
  const out: string[] = [];
  const err: string[] = [];
  const progress: string[] = [];
  const terminal: Terminal = {
    print: (text) => out.push(text),
    printParts: async (parts) => void out.push([...parts].join('')),
    complain: (text) => err.push(text),
    showProgress: (text) => progress.push(text),
    styled: (_, text) => text,
  };
  const exit = await run(COMMANDS, args, terminal, headStart);
  return { exit, out: out.join('\n'), err: err.join('\n'), progress, json: () => out.map((line) => JSON.parse(line)) };
}
