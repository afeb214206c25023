import path from 'node:path';
import { isError } from '../../core/checks/diagnostic';
import { LOADERS, refusedBy } from '../../core/checks/loaders';
import { printable, quoted } from '../../core/wording';
import { ModelChecker } from '../model-checker';
import type { ModelFile } from '../model-file';
import { TextureChecker } from '../textures/missing';
import { fixFile } from './check/fix';
import { parseCheckOptions } from './check/options';
import { jsonReport, type Report } from './check/report';
import { SarifReport } from './check/sarif-report';
import { TextReport } from './check/text-report';
import { type Command, Exit, parseOptions, UsageError } from './command';
import { ENCODING_HELP, FILE_OPTIONS, forEachModel, parseEncoding } from './each-file';
import { foldersAmong, isFolder } from './paths';
import type { Terminal } from './terminal';

const OPTIONS = {
  ...FILE_OPTIONS,
  fix: { type: 'boolean' },
  'fail-if-refused': { type: 'boolean' },
  target: { type: 'string', multiple: true },
  rule: { type: 'string', multiple: true },
  'texture-folder': { type: 'string', multiple: true },
} as const;

export const check: Command = {
  summary: 'List what is wrong with models and which loaders refuse them, or fix them',
  help: `Lists what is wrong with models, and which loaders refuse them. A folder is searched, with
its subfolders, for .x files that start with "xof ".

Usage: xfile check [options] PATH...

  --fix                  Make the fixes that are safe, in the files, and list what remains.
  --fail-if-refused      Exit with 1 if a target refuses a file, even for only a warning.
  --target LOADER        A loader that matters: ${LOADERS.join(', ')}. By default all do.
  --rule CODE=SEVERITY   Make a rule an error, warning, info or hint, or switch it off.
  --texture-folder DIR   One more folder to search for textures, besides the model's own and
                         those given as PATH.
  --format FORMAT        text for people (the default), json for one object a line for each
                         file, or sarif for one SARIF 2.1.0 log.
${ENCODING_HELP}

--target, --rule and --texture-folder may be repeated.`,

  async run(args, terminal, headStart) {
    const { values, positionals } = parseOptions(args, OPTIONS);
    const report = reportIn(values.format, terminal);
    const options = parseCheckOptions(values);
    const encoding = parseEncoding(values.encoding);
    const configured = await Promise.all((values['texture-folder'] ?? []).map(textureFolder));
    // A folder that is checked as a whole is the project, as the workspace is in an editor.
    const workspace = (await foldersAmong(positionals)).map((folder) => path.resolve(folder));
    const textures = new TextureChecker({ workspace, configured });

    async function visit(model: ModelFile): Promise<number> {
      const { file } = model;
      const checker = new ModelChecker(options, (document) => textures.check(document, path.resolve(file)));
      const fixing = values.fix ? await fixFile(model, checker, encoding) : undefined;
      const { document } = fixing?.model ?? model;
      const diagnostics = await checker.check(document);
      const refusers = refusedBy(document).filter((loader) => options.targets.includes(loader));
      if (fixing?.note) terminal.complain(printable(`xfile: ${file}: ${fixing.note}`));
      await report.add({ file, document, diagnostics, refusedBy: refusers, fixed: fixing?.fixed });
      if (fixing?.hasFailed) return Exit.CannotRun;
      const fails = diagnostics.some(isError) || (values['fail-if-refused'] && refusers.length > 0);
      return fails ? Exit.FileHasErrors : Exit.Sound;
    }

    const giveUp = report.addFailure.bind(report);
    const exit = await forEachModel(positionals, terminal, {
      encoding,
      searchesFolders: true,
      headStart,
      visit,
      giveUp,
    });
    await report.end();
    return exit;
  },
};

function reportIn(format: string, terminal: Terminal): Report {
  if (format === 'text') return new TextReport(terminal);
  if (format === 'json') return jsonReport(terminal);
  if (format === 'sarif') return new SarifReport(terminal);
  throw new UsageError(`--format is text, json or sarif, not ${quoted(format)}.`);
}

async function textureFolder(folder: string): Promise<string> {
  if (!(await isFolder(folder))) throw new UsageError(`--texture-folder ${quoted(folder)} is not a folder.`);
  return path.resolve(folder);
}
