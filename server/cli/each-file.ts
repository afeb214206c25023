// What the commands that read models have in common: two options, and one answer for each file.
import { checkDocument } from '../../core/checks/check';
import { isError } from '../../core/checks/diagnostic';
import type { XDocument } from '../../core/format/document';
import { encodingNamed, TEXT_ENCODINGS, type TextEncoding } from '../../core/format/encoding';
import { printable, quoted } from '../../core/wording';
import { FileError, type ModelFile, modelIn, readModel } from '../model-file';
import { Exit, UsageError } from './command';
import { jsonOf, jsonParts } from './json';
import { type Input, inputsOf } from './paths';
import type { HeadStart } from './read-ahead';
import type { Terminal } from './terminal';

export const FILE_OPTIONS = {
  format: { type: 'string', default: 'text' },
  encoding: { type: 'string', default: 'auto' },
} as const;

export const ENCODING_HELP = `  --encoding NAME        The encoding of names and strings, such as shiftjis, gbk, cp949 or
                         windows1252. The default, auto, detects it.`;

export const FILE_OPTIONS_HELP = `  --format text|json     Text for people (the default), or one JSON object a line for each file.
${ENCODING_HELP}`;

interface Call {
  readonly positionals: readonly string[];
  readonly values: { readonly format: string; readonly encoding: string };
}

export interface Question<Answer extends object> {
  /** The fields of the file's JSON object. It may throw a `FileError`. */
  answer(document: XDocument, file: string): Answer | Promise<Answer>;
  /** The same for people, as lines. */
  describe(answer: Answer, file: string, document: XDocument): string[];
}

/** Prints the answer for each file in the format of the call, and gives the exit code. */
export function askEachFile<Answer extends object>(
  { positionals, values }: Call,
  terminal: Terminal,
  question: Question<Answer>,
): Promise<number> {
  const isJson = wantsJson(values.format);
  return forEachModel(positionals, terminal, {
    encoding: parseEncoding(values.encoding),
    searchesFolders: false,
    async visit({ file, document }) {
      const answer = await question.answer(document, file);
      if (isJson) await terminal.printParts(jsonParts({ file, ...answer }));
      else terminal.print(question.describe(answer, file, document).join('\n'));
      if (!checkDocument(document).some(isError)) return Exit.Sound;
      terminal.complain(`xfile: ${printable(file)} has errors, which "xfile check" lists. This is what could be read.`);
      return Exit.FileHasErrors;
    },
    giveUp(file, error) {
      if (isJson) terminal.print(jsonOf({ file, error }));
    },
  });
}

interface Visitor {
  readonly encoding: TextEncoding | undefined;
  readonly searchesFolders: boolean;
  readonly headStart?: HeadStart;
  /** Gives the file's exit code. It may throw a `FileError`. */
  visit(model: ModelFile): Promise<number>;
  giveUp(file: string, reason: string): void;
}

/** Gives the worst exit code. A file that cannot be opened does not keep the others from being visited. */
export async function forEachModel(paths: readonly string[], terminal: Terminal, visitor: Visitor): Promise<number> {
  if (paths.length === 0) throw new UsageError('Name at least one file.');

  async function read(file: string, isFirst: boolean): Promise<ModelFile> {
    // By the time of any later file, a fix may have changed it under another name.
    const bytes = isFirst && visitor.headStart?.file === file ? await visitor.headStart.bytes : undefined;
    return bytes ? modelIn(file, bytes, visitor.encoding) : readModel(file, visitor.encoding);
  }

  async function visit({ file, error }: Input, isFirst: boolean): Promise<number> {
    try {
      if (error) throw error;
      return await visitor.visit(await read(file, isFirst));
    } catch (thrown) {
      if (!(thrown instanceof FileError)) throw thrown;
      terminal.complain(printable(`xfile: ${file}: ${thrown.message}`));
      visitor.giveUp(file, thrown.message);
      return Exit.CannotRun;
    }
  }

  const inputs: Input[] = [];
  for await (const input of inputsOf(paths, visitor)) terminal.showProgress(`Searching: ${inputs.push(input)} found`);
  let exit: number = Exit.Sound;
  for (const [index, input] of inputs.entries()) {
    terminal.showProgress(`[${index + 1}/${inputs.length}] ${printable(input.file)}`);
    exit = Math.max(exit, await visit(input, index === 0));
  }
  terminal.showProgress('');
  return exit;
}

export function wantsJson(format: string): boolean {
  if (format === 'text' || format === 'json') return format === 'json';
  throw new UsageError(`--format is text or json, not ${quoted(format)}.`);
}

export function parseEncoding(spelling: string): TextEncoding | undefined {
  const encoding = encodingNamed(spelling);
  if (encoding || spelling === 'auto') return encoding;
  throw new UsageError(
    `There is no encoding ${quoted(spelling)}. Use auto, ${Object.keys(TEXT_ENCODINGS).join(', ')}.`,
  );
}
