import { spliceBytes } from '../../core/fixes/splice';
import { format as formatDocument } from '../../core/formatting/format';
import { printable, quoted } from '../../core/wording';
import { FileError, type ModelFile } from '../model-file';
import { replaceFile } from '../replace-file';
import { type Command, Exit, parseOptions, UsageError } from './command';
import { FILE_OPTIONS, FILE_OPTIONS_HELP, forEachModel, parseEncoding, wantsJson } from './each-file';
import { jsonOf } from './json';

const OPTIONS = { ...FILE_OPTIONS, check: { type: 'boolean' }, indent: { type: 'string' } } as const;

interface Outcome {
  readonly status: 'unchanged' | 'formatted' | 'unformatted' | 'binary' | 'refused';
  readonly reason?: string;
}

export const format: Command = {
  summary: 'Lay out the text of models, changing only white space',
  help: `Lays out the text of models, in the files. Only white space changes. A folder is searched,
with its subfolders, for .x files that start with "xof ". Binary files are passed over.

Usage: xfile format [options] PATH...

  --check                Write nothing, list the files that would change, and exit with 1 if any.
  --indent N|tab         One level of indentation. By default each file keeps its own.
${FILE_OPTIONS_HELP}`,

  run(args, terminal) {
    const { values, positionals } = parseOptions(args, OPTIONS);
    const indentation = values.indent === undefined ? undefined : parseIndentation(values.indent);
    const isJson = wantsJson(values.format);
    return forEachModel(positionals, terminal, {
      encoding: parseEncoding(values.encoding),
      searchesFolders: true,
      async visit(model) {
        const outcome = await formatFile(model, indentation, values.check ?? false);
        const file = printable(model.file);
        if (isJson) terminal.print(jsonOf({ file: model.file, ...outcome }));
        else if (outcome.reason) terminal.complain(`xfile: ${file}: Not formatted. ${printable(outcome.reason)}`);
        else if (outcome.status === 'formatted') terminal.print(`Formatted ${file}`);
        else if (outcome.status === 'unformatted') terminal.print(`Would format ${file}`);
        else if (outcome.status === 'binary' && positionals.includes(model.file)) {
          terminal.complain(
            `xfile: ${file}: Passed over, as binary data has no layout. "xfile convert" makes text of it.`,
          );
        }
        return outcome.status === 'refused' || outcome.status === 'unformatted' ? Exit.FileHasErrors : Exit.Sound;
      },
      giveUp(file, error) {
        if (isJson) terminal.print(jsonOf({ file, error }));
      },
    });
  },
};

async function formatFile(
  { file, bytes, document }: ModelFile,
  indentation: string | undefined,
  onlyChecks: boolean,
): Promise<Outcome> {
  if (document.isBinary) return { status: 'binary' };
  const result = formatDocument(document, { indentation });
  if ('refusal' in result) return { status: 'refused', reason: result.refusal };
  if (result.edits.length === 0) return { status: 'unchanged' };
  if (onlyChecks) return { status: 'unformatted' };
  const spliced = spliceBytes(bytes, document.origin?.encoding ?? 'utf8', result.edits);
  if (!spliced) throw new FileError('Not formatted. It has bytes that its encoding does not explain. Try --encoding.');
  await replaceFile(file, bytes, spliced);
  return { status: 'formatted' };
}

function parseIndentation(text: string): string {
  if (text === 'tab') return '\t';
  if (/^[0-8]$/.test(text)) return ' '.repeat(Number(text));
  throw new UsageError(`--indent is tab or a number from 0 to 8, not ${quoted(text)}.`);
}
