import path from 'node:path';
import type { Target } from '../../core/conversion-requests';
import { convertModel } from '../../core/convert-model';
import type { Encoding } from '../../core/format/header';
import { MOST_BYTES } from '../../core/format/limits';
import { ConversionError, type Remark } from '../../core/format/write/remarks';
import { printable, quoted } from '../../core/wording';
import { FileError, readStart } from '../model-file';
import { createFile, exists, replaceFile } from '../replace-file';
import { type Command, Exit, parseOptions, UsageError } from './command';
import { GLTF_OPTIONS, gltfOptions } from './convert/gltf-options';
import { ENCODING_HELP, FILE_OPTIONS, parseEncoding } from './each-file';
import { jsonOf } from './json';
import { isFolder } from './paths';

const ENCODINGS: readonly Encoding[] = ['txt', 'bin', 'tzip', 'bzip'];
const OTHER_MODEL_FORMAT =
  /^\.(?:3ds|3mf|abc|b3d|blend|dae|dxf|fbx|lwo|max|md[235]|mqo|ms3d|obj|ply|pm[dx]|smd|stl|usd[acz]?|vrm|wrl|x3d)$/;
const OPTIONS = { ...FILE_OPTIONS, ...GLTF_OPTIONS, to: { type: 'string' }, force: { type: 'boolean' } } as const;

export const convert: Command = {
  summary: 'Convert a model to another encoding, or to glTF',
  help: `Converts a model to another of the four encodings, and refuses if that would lose data.
If OUT ends in .glb, the model is exported to glTF, with its textures and animations.

Usage: xfile convert [options] IN OUT

  --to ENCODING          txt (the default), bin, tzip or bzip.
  --force                Replace OUT if it exists. It may be IN.
  --format text|json     Text for people (the default), or one JSON object.
${ENCODING_HELP}

For glTF:
  --texture-folder DIR   One more folder to search for textures. It may be repeated.
  --link FILE            Another .x file whose sets play on the model. It may be repeated.
  --mix MIX.json         Take the links and the tick rate of a mix.`,

  async run(args, terminal) {
    const { values, positionals } = parseOptions(args, OPTIONS);
    const { format } = values;
    if (format !== 'text' && format !== 'json')
      throw new UsageError(`--format is text or json, not ${quoted(format)}.`);
    if (positionals.length !== 2) throw new UsageError('Name two files: the one to read, and the one to write.');
    const [file, output] = positionals;
    const to = targetOf(output, values.to);
    const encoding = parseEncoding(values.encoding);
    const gltfFlag = Object.keys(GLTF_OPTIONS).find((flag) => flag in values);
    if (gltfFlag && to !== 'glb') throw new UsageError(`--${gltfFlag} is only for a name that ends in .glb.`);

    try {
      if (await isFolder(output)) throw new OutputError('It is a folder. Name the file to write.');
      const isThere = await exists(output);
      if (isThere && !values.force) throw new OutputError('It exists already. Add --force to replace it.');
      const original = await readStart(file, MOST_BYTES + 1);
      const { hints, ...options } = await gltfOptions(file, values, encoding);
      const { bytes, hasErrors, ...converted } = await convertModel(original, to, { encoding, ...options });
      const notes = [...converted.notes, ...(to === 'glb' ? await hints() : []).map((message) => ({ message }))];
      const old = path.resolve(file) === path.resolve(output) ? original : undefined;
      await (isThere ? replaceFile(output, old, bytes) : createFile(output, bytes)).catch((error: unknown) => {
        throw error instanceof FileError ? new OutputError(error.message) : error;
      });
      if (format === 'json') terminal.print(jsonOf({ file, output, to, written: true, size: bytes.length, notes }));
      else terminal.print(describe(`Wrote ${output} (${to}, ${bytes.length.toLocaleString('en-US')} bytes).`, notes));
      return hasErrors ? Exit.FileHasErrors : Exit.Sound;
    } catch (error) {
      const isRefusal = error instanceof ConversionError;
      if (!isRefusal && !(error instanceof FileError)) throw error;
      const { message, ...place } = isRefusal ? error.remark : { message: error.message };
      terminal.complain(printable(`xfile: ${error instanceof OutputError ? output : file}: Not converted. ${message}`));
      if (format === 'json') terminal.print(jsonOf({ file, output, to, written: false, error: message, ...place }));
      return isRefusal ? Exit.FileHasErrors : Exit.CannotRun;
    }
  },
};

class OutputError extends FileError {}

function targetOf(output: string, named: string | undefined): Target {
  if (output === '-') throw new UsageError('A model is not written to standard output. Name a file.');
  const extension = path.extname(output).toLowerCase();
  if (extension === '.gltf') throw new UsageError('glTF is written as one binary file. End the name in .glb.');
  if (extension === '.glb') {
    if (named !== undefined && named !== 'glb')
      throw new UsageError('A name that ends in .glb selects glTF, so leave out --to.');
    return 'glb';
  }
  if (named === 'glb' || named === 'gltf') throw new UsageError('For glTF, leave out --to and end the name in .glb.');
  if (OTHER_MODEL_FORMAT.test(extension)) {
    throw new UsageError(`It cannot write ${extension} files. End the name in .x, or in .glb for glTF.`);
  }
  const encoding = ENCODINGS.find((each) => each === (named ?? 'txt'));
  if (!encoding) throw new UsageError(`--to is txt, bin, tzip or bzip, not ${quoted(named ?? '')}.`);
  return encoding;
}

function describe(summary: string, notes: readonly Remark[]): string {
  return [summary, ...notes.map(({ message }) => `  ${message}`)].map(printable).join('\n');
}
