// The questions before a conversion: to what, where to, and whether to replace what is there.
import * as vscode from 'vscode';
import type { Target } from '../../core/conversion-requests';
import type { Encoding } from '../../core/format/header';
import { t, tn } from '../../core/l10n';
import { fileNameOf, withEnding } from '../documents';
import { typeOf } from '../files';
import { listOf } from './selection';
import { formatLabel } from './wording';

export interface Job {
  readonly model: vscode.Uri;
  readonly output: vscode.Uri;
  readonly to: Target;
  /** Whether the user has agreed to replace `output`. */
  readonly replaces: boolean;
}

type Naming = (model: vscode.Uri) => vscode.Uri;

/** None if the user backs out. */
export async function planConversion(models: readonly vscode.Uri[]): Promise<Job[]> {
  const title = tn(models.length, 'Convert {0} Model', 'Convert {0} Models');
  const to = await askForEncoding(title);
  const naming = to && (await askForPlace(title, models[0], to));
  return naming ? confirmed(models, to, naming) : [];
}

export function planExport(models: readonly vscode.Uri[]): Promise<Job[]> {
  return confirmed(models, 'glb', (model) => withEnding(model, '.glb'));
}

async function askForEncoding(title: string): Promise<Encoding | undefined> {
  const details: [Encoding, string][] = [
    ['txt', t('Can be read, edited and compared. Every loader takes it.')],
    ['bin', t('Smaller, and quicker to load. It cannot hold comments.')],
    ['tzip', t('Keeps the text and its comments. Irrlicht cannot read it.')],
    ['bzip', t('The smallest. It cannot hold comments, and Irrlicht cannot read it.')],
  ];
  const items = details.map(([to, detail]) => ({ label: formatLabel(to), description: to, detail, to }));
  const options = { title, placeHolder: t('Choose the encoding'), matchOnDescription: true };
  return (await vscode.window.showQuickPick(items, options))?.to;
}

async function askForPlace(title: string, example: vscode.Uri, to: Encoding): Promise<Naming | undefined> {
  const marked: Naming = (model) =>
    withEnding(model.with({ path: model.path.replace(/\.(?:txt|bin|tzip|bzip)(?=\.x$)/i, '') }), `.${to}.x`);
  const beside = { label: t('Beside the original'), description: fileNameOf(marked(example)) };
  const inPlace = { label: t('In place of the original'), description: fileNameOf(example) };
  const elsewhere = { label: t('In another folder…') };
  const options = { title, placeHolder: t('Choose where to write') };
  const choice = await vscode.window.showQuickPick([beside, inPlace, elsewhere], options);
  if (choice === beside) return marked;
  if (choice === inPlace) return (model) => model;
  if (!choice) return undefined;
  const defaultUri = vscode.Uri.joinPath(example, '..');
  const folders = await vscode.window.showOpenDialog({
    title,
    defaultUri,
    canSelectFiles: false,
    canSelectFolders: true,
  });
  return folders && ((model) => vscode.Uri.joinPath(folders[0], fileNameOf(model)));
}

async function confirmed(models: readonly vscode.Uri[], to: Target, naming: Naming): Promise<Job[]> {
  const jobs = await Promise.all(
    models.map(async (model) => {
      const output = naming(model);
      return { model, output, to, replaces: (await typeOf(output)) !== undefined };
    }),
  );
  const taken = jobs.filter(({ replaces }) => replaces).map(({ output }) => output);
  if (taken.length === 0) return jobs;
  const [replace, skip] = [t('Replace'), t('Skip Those')];
  const choice = await vscode.window.showWarningMessage(
    tn(taken.length, 'Replace {0} existing file?', 'Replace {0} existing files?'),
    { modal: true, detail: listOf(taken) },
    ...(taken.length < jobs.length ? [replace, skip] : [replace]),
  );
  if (choice === replace) return jobs;
  return choice === skip ? jobs.filter(({ replaces }) => !replaces) : [];
}
