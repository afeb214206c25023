import { type Command, Exit, parseOptions, UsageError } from './command';

export const lsp: Command = {
  summary: 'Run the language server, for any editor',
  help: `Runs the language server, for any editor that speaks the Language Server Protocol.

Usage: xfile lsp --stdio

  --stdio                Talk over standard input and output.
  --node-ipc             Talk over the channel of a parent Node process, as VS Code does.
  --clientProcessId PID  Exit when that process has ended.`,

  async run(args) {
    const { values, positionals } = parseOptions(args, {
      stdio: { type: 'boolean' },
      'node-ipc': { type: 'boolean' },
      clientProcessId: { type: 'string' },
    });
    if (positionals.length > 0) throw new UsageError('The language server takes no files: the editor sends them.');
    if (values.stdio === values['node-ipc']) throw new UsageError('Give either --stdio or --node-ipc.');
    if (values['node-ipc'] && !process.send)
      throw new UsageError('--node-ipc needs a parent Node process. Use --stdio.');
    // The library reads these options from the command line itself, and ends the process when the editor is done.
    await import('../main');
    return Exit.Sound;
  },
};
