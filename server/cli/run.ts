import { version } from '../../package.json';
import { printable, quoted } from '../../core/wording';
import { type Commands, Exit, UsageError } from './command';
import type { HeadStart } from './read-ahead';
import type { Terminal } from './terminal';

const helpOn = (commands: Commands): string => `Checks, converts and inspects DirectX .x models.

Usage: xfile COMMAND [options]

${[...commands].map(([name, { summary }]) => `  ${name.padEnd(9)}${summary}`).join('\n')}

"xfile COMMAND --help" describes a command, and "xfile --version" prints the version.
The exit code is 0 when all is well, 1 for errors in the files, and 2 for a wrong call
or a file that cannot be opened.`;

/** Carries out one call of the command, and gives its exit code. */
export async function run(
  commands: Commands,
  argv: readonly string[],
  terminal: Terminal,
  headStart?: HeadStart,
): Promise<number> {
  const [name = '', ...args] = argv;
  const command = commands.get(name);
  if (name === '') {
    terminal.complain(helpOn(commands));
    return Exit.CannotRun;
  }
  if (name === '--version' || name === '-v') {
    terminal.print(version);
    return Exit.Sound;
  }
  if (name === 'help' || asksForHelp(argv)) {
    terminal.print((command ?? commands.get(args[0]))?.help ?? helpOn(commands));
    return Exit.Sound;
  }
  try {
    if (!command) throw new UsageError(`There is no command ${quoted(name)}. Use ${[...commands.keys()].join(', ')}.`);
    return await command.run(args, terminal, headStart);
  } catch (error) {
    const help = `Run "xfile ${command ? `${name} ` : ''}--help" for the usage.`;
    if (error instanceof UsageError) terminal.complain(`xfile: ${printable(error.message)}\n${help}`);
    else terminal.complain(`xfile: internal error: ${(error as Error).stack ?? String(error)}`);
    return Exit.CannotRun;
  }
}

function asksForHelp(argv: readonly string[]): boolean {
  const options = argv.includes('--') ? argv.slice(0, argv.indexOf('--')) : argv;
  return options.includes('--help') || options.includes('-h');
}
