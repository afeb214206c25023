import { LSPErrorCodes, Range, ResponseError } from 'vscode-languageserver';
import { readBytes } from '../../core/format/bytes';
import { objectPathAt } from '../../core/format/object-path';
import { t } from '../../core/l10n';
import type { CheckFileParams, CheckFileResult } from '../../core/server-requests';
import { causeOf } from '../../core/wording';
import type { Workspace } from '../workspace';
import { toLspDiagnostic } from './diagnostics';

export async function checkFile({ uri, onlyIfModel }: CheckFileParams, workspace: Workspace): Promise<CheckFileResult> {
  if (onlyIfModel && !(await workspace.files.mayBeModel(uri))) return null;
  const { encoding } = await workspace.settingsFor(uri);
  const bytes = await workspace.files.read(uri).catch((error: unknown) => {
    throw new ResponseError(LSPErrorCodes.RequestFailed, t('Cannot check {0}. {1}', uri, causeOf(error)));
  });
  const document = readBytes(bytes, { encoding });
  const checker = await workspace.checkerFor(uri);
  return (await checker.check(document)).map((diagnostic) => {
    const placed = toLspDiagnostic(diagnostic, document, uri);
    if (!document.isBinary) return placed;
    const message = [objectPathAt(document, diagnostic.start), diagnostic.message].filter(Boolean).join(': ');
    return { ...placed, range: Range.create(0, 0, 0, 0), message, relatedInformation: undefined };
  });
}
