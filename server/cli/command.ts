import { parseArgs, type ParseArgsConfig } from 'node:util';
import type { HeadStart } from './read-ahead';
import type { Terminal } from './terminal';

export const Exit = { Sound: 0, FileHasErrors: 1, CannotRun: 2 } as const;

export interface Command {
  readonly summary: string;
  readonly help: string;
  /** Gives the exit code. */
  run(args: string[], terminal: Terminal, headStart?: HeadStart): Promise<number>;
}

/** By their names. */
export type Commands = ReadonlyMap<string, Command>;

/** A wrong call. The message is for the user. */
export class UsageError extends Error {}

type Options = NonNullable<ParseArgsConfig['options']>;
type Parsed<O extends Options> = ReturnType<typeof parseArgs<{ options: O; allowPositionals: true }>>;

export function parseOptions<const O extends Options>(args: string[], options: O): Parsed<O> {
  try {
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    // After its first sentence, Node goes on to explain "--".
    throw new UsageError(`${(error as Error).message.split(/\.\s/)[0]}.`);
  }
}
