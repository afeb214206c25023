// Converts files one after the other, in a server of their own.
import * as vscode from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import { CONVERT_REQUEST, type ConvertParams, type ConvertResult, type Written } from '../../core/conversion-requests';
import { t } from '../../core/l10n';
import { causeOf } from '../../core/wording';
import { fileNameOf, isSameFile } from '../documents';
import type { LanguageServer } from '../language-server';
import { Picks } from '../textures/picks';
import { linksOf } from './links';
import type { Job } from './plan';
import { withoutLinks } from './wording';
import { writeSafely } from './write-file';

export interface Outcome extends Job {
  /** Why nothing was written. */
  readonly failure?: string;
  readonly notes: readonly string[];
}

/** After cancelling, there are fewer outcomes than jobs. */
export function runBatch(jobs: readonly Job[], server: LanguageServer, memory: vscode.Memento): Thenable<Outcome[]> {
  const title = jobs[0].to === 'glb' ? t('Exporting to glTF') : t('Converting');
  const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
  return vscode.window.withProgress(options, (progress, token) => {
    const cancelled = new Promise<undefined>((resolve) =>
      token.onCancellationRequested(() => {
        resolve(undefined);
      }),
    );
    return server.inOwnProcess(async (client) => {
      const outcomes: Outcome[] = [];
      for (const [index, job] of jobs.entries()) {
        if (token.isCancellationRequested) break;
        const message = withoutLinks(t('{0} of {1}, {2}', index + 1, jobs.length, fileNameOf(job.model)));
        progress.report({ message, increment: index > 0 ? 100 / jobs.length : undefined });
        try {
          const rival = outcomes.find(({ output, failure }) => !failure && isSameFile(output, job.output));
          if (rival) throw new Error(t('Another of the models has just been written to {0}.', fileNameOf(job.output)));
          // Cancelling does not wait for a file that is being converted, only for one that is being written.
          const converted = await Promise.race([convert(job, client, memory), cancelled]);
          if (!converted) break;
          await writeSafely(job.output, converted.bytes, job.replaces, (method, params) =>
            client.sendRequest(method, params),
          );
          outcomes.push({ ...job, notes: converted.notes });
        } catch (error) {
          outcomes.push({ ...job, failure: causeOf(error), notes: [] });
        }
      }
      return outcomes;
    });
  });
}

async function convert(
  { model, output, to }: Job,
  client: BaseLanguageClient,
  memory: vscode.Memento,
): Promise<Written> {
  const { notes, ...linking } = to === 'glb' ? await linksOf(model, memory) : { notes: [] };
  const modified = async (): Promise<number> => (await vscode.workspace.fs.stat(model)).mtime;
  const before = await modified();
  const params: ConvertParams = { uri: model.toString(), to, ...linking, picks: new Picks(model, memory).all };
  const result = await client.sendRequest<ConvertResult>(CONVERT_REQUEST, params);
  if ('refusal' in result) throw new Error(result.refusal);
  if (isSameFile(model, output) && (await modified()) !== before) {
    throw new Error(t('Another program has changed it meanwhile.'));
  }
  return { bytes: result.bytes, notes: [...notes, ...result.notes] };
}
